#include "ui/views/chart/measures.h"

#include "core/io/report.h"
#include "core/model/puzzle.h"

#include <cmath>

namespace lab {

std::vector<Measure> measures(const Puzzle &puzzle)
{
    const std::unique_ptr<Setup> setup = puzzle.blank();
    using Entry = Comparison::Entry;
    using Value = std::optional<double>;
    const auto whole = [](double value) { return grouped(static_cast<quint64>(std::llround(value))); };
    std::vector<Measure> all;
    for (const CountKind &kind : countKindsOf(*setup)) {
        const auto count = [member = kind.member](const Entry &entry) {
            return entry.job.algorithm.hasSteps() ? Value(entry.outcome.counts.*member) : std::nullopt;
        };
        QString label = fill(Text::tr("Nodes %1"), kind.label);
        if (kind.member == &Counts::peakFrontier)
            label = Text::tr("Peak frontier");
        else if (kind.member == &Counts::evaluated)
            label = Text::tr("Leaves evaluated");
        all.insert(kind.member == &Counts::expanded ? all.begin() : all.end(),
                   {kind.field, label, count, whole});
    }
    // In microseconds, so that times start near 1 on a log scale, as counts do.
    all.push_back({"time", Text::tr("Time"),
                   [](const Entry &entry) { return Value(entry.outcome.seconds * 1e6); },
                   [](double microseconds) { return duration(microseconds / 1e6); }});
    all.push_back({"length", Text::tr("Solution length"),
                   [](const Entry &entry) {
                       return entry.outcome.answer.moves ? Value(entry.outcome.answer.moves->size())
                                                         : std::nullopt;
                   },
                   whole});
    if (setup->isGame())
        return all;
    all.push_back({"cost", Text::tr("Solution cost"),
                   [](const Entry &entry) {
                       return entry.outcome.answer.cost
                                  ? Value(entry.job.setup->costValue(*entry.outcome.answer.cost))
                                  : std::nullopt;
                   },
                   [](double cost) { return shownNumber(QString::number(cost, 'g', 13).toDouble()); }});
    return all;
}

std::vector<Bar> barsOf(const Comparison &comparison, const Measure &measure, const QString &currentKey)
{
    std::vector<Bar> bars;
    for (const Comparison::Entry &entry : comparison.entries()) {
        const Algorithm &algorithm = entry.job.algorithm;
        const std::optional<double> value = measure.valueOf(entry);
        if (value || algorithm.hasSteps()) {
            bars.push_back({entry.job.key(), entry.job.title(), value.value_or(0),
                            value ? measure.format(*value) : QStringLiteral("–"), comparison.caveat(entry),
                            entry.job.key() == currentKey});
        }
    }
    return bars;
}

} // namespace lab
