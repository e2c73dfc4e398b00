#include "core/formats/trace.h"
#include "app/commands.h"
#include "app/request.h"
#include "app/terminal.h"

#include <QElapsedTimer>

#include <variant>

namespace lab {
namespace {

using TraceFormat = std::variant<TextFormat, Markup>;

Result<TraceFormat> traceFormatOf(const Invocation &invocation)
{
    if (invocation.format) {
        const std::vector<TraceFormat> formats{TextFormat::Text, TextFormat::Json, TextFormat::Csv,
                                               Markup::Markdown, Markup::Latex};
        return choiceOf(invocation.format, {"text", "json", "csv", "markdown", "latex"}, "format")
            .map([&](std::size_t index) { return formats[index]; });
    }
    if (const std::optional<Markup> markup = markupOf(invocation.output.value_or(QString())))
        return *markup;
    return formatOf(invocation).map([](TextFormat format) { return TraceFormat(format); });
}

Result<> writeTraceAs(QIODevice &device, const Run &run, bool table, TraceFormat format,
                      const ExportWatch &watch)
{
    if (const auto *markup = std::get_if<Markup>(&format))
        return (table ? writeStepTableMarkup : writeTraceMarkup)(device, run, *markup, watch);
    return (table ? writeStepTable : writeTrace)(device, run, std::get<TextFormat>(format), watch);
}

/// To a file, the writing shows its progress, and Ctrl+C stops it and leaves no file.
Result<> deliverTrace(const Invocation &invocation, const Run &run, TraceFormat format)
{
    std::optional<TerminalWatch> terminal;
    const Supervisor supervisor =
        invocation.output ? terminal.emplace().supervisor(*invocation.output) : Supervisor();
    ExportWatch watch;
    // A Ctrl+C that stopped the search asks for the steps so far. The next one ends the program.
    if (supervisor.stop.raised())
        terminal.reset();
    else
        watch.stop = supervisor.stop;
    QElapsedTimer clock;
    clock.start();
    if (terminal && supervisor.onProgress)
        watch.onProgress = [&, counts = Moment(run, run.timeline().size() - 1).counts()](double done) {
            supervisor.onProgress({counts, static_cast<double>(clock.elapsed()) / 1000, done});
        };
    return deliver(invocation, [&](QIODevice &device) {
        return writeTraceAs(device, run, invocation.table, format, watch);
    });
}

} // namespace

Result<> runTrace(const Invocation &invocation)
{
    return traceFormatOf(invocation).and_then([&](TraceFormat format) {
        return jobOf(invocation).and_then([&](const Job &job) -> Result<> {
            if (const Result<> fits = requireSteps(job); !fits)
                return fits;
            const RunPtr run = record(job, TerminalWatch().supervisor(job.algorithm.name));
            return deliverTrace(invocation, *run, format);
        });
    });
}

} // namespace lab
