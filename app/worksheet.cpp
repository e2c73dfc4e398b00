#include "app/commands.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/formats/text_file.h"
#include "ui/classroom/exercises/worksheet_printer.h"

namespace lab {
namespace {

Result<exercises::WorksheetOrder> worksheetOrderOf(const Invocation &invocation)
{
    if (!invocation.classList)
        return failure(Text::tr("Name the file with the class list."), "class");
    const Result<std::optional<std::uint64_t>> seed =
        exercises::parseSeed(invocation.seed.value_or(QString()));
    if (!seed)
        return failure(seed.error());
    return readTextFile(*invocation.classList, invocation.encoding)
        .and_then([&](const QString &text) {
            return exercises::parseClassList(text).map_error(
                [&](const Error &error) { return inFile(*invocation.classList, error); });
        })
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
    return exerciseKindOf(*invocation.puzzle)
        .and_then([&](const ExerciseKind &) { return WorksheetPrinter::checkFolder(folder); })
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
