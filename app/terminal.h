#pragma once

#include "core/timeline/budget.h"

namespace lab {

void printError(const QString &text);

/// While it lives, shows a long search's progress on a terminal, and lets Ctrl+C stop the search
/// and not the program, so that the counts so far are still printed.
class TerminalWatch {
public:
    TerminalWatch();
    ~TerminalWatch();
    Q_DISABLE_COPY_MOVE(TerminalWatch)

    Supervisor supervisor(const QString &title);

private:
    void clearLine();

    bool isTerminal_;
    qsizetype written_ = 0;
};

} // namespace lab
