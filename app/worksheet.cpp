#include "app/commands.h"
#include "app/request.h"
#include "app/terminal.h"
#include "ui/classroom/exercises/worksheet_printer.h"

namespace lab {
namespace {

Result<exercises::WorksheetOrder> worksheetOrderOf(const Invocation &invocation)
{
    if (!invocation.classList)
        return failure(Text::tr("Name the file with the class list."), "class");
    const Result<std::uint64_t> seed =
        parseWhole(invocation.seed.value_or("1"), 0, std::numeric_limits<std::uint64_t>::max());
    if (!seed)
        return failure(seed.error().message, "seed");
    return exercises::readClassList(*invocation.classList)
        .map([&](const std::vector<exercises::Student> &students) {
            return exercises::WorksheetOrder{invocation.puzzle, invocation.algorithm.value_or(QString()),
                                             *seed, students};
        });
}

} // namespace

Result<> runWorksheet(const Invocation &invocation)
{
    using namespace exercises;
    const QString folder = invocation.output.value_or(QString());
    TerminalWatch terminal;
    const StopFlag stop = terminal.supervisor(folder).stop;
    return WorksheetPrinter::checkFolder(folder)
        .and_then([&] { return worksheetOrderOf(invocation); })
        .and_then([&](const WorksheetOrder &order) { return makeWorksheet(order, {stop}); })
        .and_then([&](const Worksheet &worksheet) -> Result<> {
            WorksheetPrinter printer(worksheet, folder);
            while (!printer.isDone()) {
                if (stop.raised())
                    return failure(Text::tr("Stopped. Nothing was written."));
                if (Result<> printed = printer.advance(); !printed)
                    return printed;
            }
            return deliver({}, printer.report() + u'\n');
        });
}

} // namespace lab
