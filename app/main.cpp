#include "app/commands.h"
#include "app/request.h"
#include "app/terminal.h"

#include <QApplication>
#include <QLoggingCategory>

#include <array>
#include <csignal>

namespace lab {
namespace {

constexpr int badInput = 2;

Result<> checkDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    // Qt itself would abort, with a message about plug-ins.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        return failure(Text::tr(
            "There is no display to open the window on. The commands need none: see puzzlelab --help."));
#endif
    return {};
}

Result<> run(int argc, char **argv)
{
    QCoreApplication::setApplicationName("Puzzle Lab");
    QCoreApplication::setApplicationVersion(PUZZLELAB_VERSION);
    int programOnly = 1;
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const Result<Invocation> invocation =
        installLanguageOf(arguments).and_then([&] { return parseArguments(arguments); });
    if (!invocation)
        return failure(invocation.error());
    if (invocation->command == Command::Print)
        return deliver({}, invocation->text);
    // A worksheet's output is a folder, which it checks itself.
    if (Result<> writable = invocation->command == Command::Worksheet ? Result<>() : checkOutput(*invocation);
        !writable)
        return writable;

    // Swaps in an application that can paint. It never sees the arguments: it would take some for its own.
    const auto startPainting = [&] {
        application.reset();
        application = std::make_unique<QApplication>(programOnly, argv);
        return installLanguageOf(arguments);
    };
    switch (invocation->command) {
    case Command::Solve: return runSolve(*invocation);
    case Command::Trace: return runTrace(*invocation);
    case Command::Compare: return runCompare(*invocation);
    case Command::Check: return runCheck(*invocation);
    case Command::Grade: return runGrade(*invocation);
    case Command::List: return runList(*invocation);
    case Command::Serve: return runProtocol(*invocation);
    case Command::Render:
    case Command::Worksheet:
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Without a desktop, Qt warns of things that a picture does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        return startPainting().and_then([&] {
            return invocation->command == Command::Render ? runRender(*invocation)
                                                          : runWorksheet(*invocation);
        });
    case Command::Window:
    case Command::Print: break;
    }
    return checkDisplay().and_then(startPainting).and_then([&] { return runWindow(*invocation); });
}

} // namespace
} // namespace lab

int main(int argc, char **argv)
{
    using namespace lab;
#ifdef SIGXFSZ
    // A file that outgrows the system's limit is then a failed write, with its reason.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    Result<> result;
    try {
        result = run(argc, argv);
    } catch (const std::bad_alloc &) {
        result = failure(Text::tr("There is not enough memory for this input."));
    }
    if (result)
        return 0;
    const Error &error = result.error();
    printError("puzzlelab: " + (error.option.isEmpty() ? QString() : "--" + error.option + ": ") +
               error.message + (error.advice.isEmpty() ? QString() : u' ' + error.advice) + u'\n');
    return badInput;
}
