#pragma once

#include "app/invocation.h"
#include "core/io/report.h"

namespace lab {

/// Solves each problem of the file, unless one of them is faulty.
Result<> solveBatch(const Invocation &invocation, const QString &path, TextFormat format);

} // namespace lab
