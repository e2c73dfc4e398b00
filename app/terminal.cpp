#include "app/terminal.h"

#include "core/base/text.h"

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lab {
namespace {

const StopFlag &interrupted()
{
    static const StopFlag flag;
    return flag;
}

// A second Ctrl+C ends the program as usual.
void onInterrupt(int number)
{
    interrupted().raise();
    static_cast<void>(std::signal(number, SIG_DFL));
}

bool errorIsTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void printError(const QString &text)
{
    static_cast<void>(std::fputs(text.toUtf8().constData(), stderr));
}

TerminalWatch::TerminalWatch() : isTerminal_(errorIsTerminal())
{
    // The flag must exist before a handler can be asked to raise it.
    interrupted();
    static_cast<void>(std::signal(SIGINT, onInterrupt));
}

TerminalWatch::~TerminalWatch()
{
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
    clearLine();
}

void TerminalWatch::clearLine()
{
    if (written_ > 0)
        printError(u'\r' + QString(std::exchange(written_, 0), u' ') + u'\r');
}

Supervisor TerminalWatch::supervisor(const QString &title)
{
    if (!isTerminal_)
        return {interrupted()};
    return {interrupted(), [this, title](const Progress &progress) {
                if (progress.seconds < 0.5)
                    return;
                QString line = title + ": " +
                               fill(Text::tr("%1 visited, %2"), grouped(progress.counts.visited),
                                    duration(progress.seconds));
                if (progress.fraction)
                    line += fill(QStringLiteral(", %1 %"), qRound(*progress.fraction * 100));
                printError(u'\r' + line.leftJustified(written_));
                written_ = line.size();
            }};
}

} // namespace lab
