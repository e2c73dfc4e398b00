#pragma once

#include "app/invocation.h"

namespace lab {

Result<> runSolve(const Invocation &invocation);
Result<> runTrace(const Invocation &invocation);
Result<> runCompare(const Invocation &invocation);
Result<> runCheck(const Invocation &invocation);
Result<> runGrade(const Invocation &invocation);
Result<> runList(const Invocation &invocation);
Result<> runProtocol(const Invocation &invocation);

/// What `render --view` can show of a puzzle.
QStringList viewNames(const Puzzle &puzzle);

/// These need a QApplication.
Result<> runRender(const Invocation &invocation);
Result<> runWorksheet(const Invocation &invocation);
Result<> runWindow(const Invocation &invocation);

} // namespace lab
