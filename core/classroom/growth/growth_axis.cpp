#include "core/classroom/growth/growth_axis.h"

#include <QRegularExpression>

namespace lab {

std::function<Assignments(int)> sizedBy(const QString &option, const Assignments &others)
{
    return [=](int size) {
        Assignments changes = others;
        changes.push_back({option, QString::number(size)});
        return changes;
    };
}

QString withSeed(const QString &subject, const Setup &setup)
{
    return fill(Text::tr("%1, seed %2"), subject, setup.search.seed);
}

QString chosenLabel(const Setup &setup, const QString &option)
{
    const std::vector<Option> options = setup.puzzle().options();
    const Option &found = *std::ranges::find(options, option, &Option::name);
    // Those of the chart give a formula by its text.
    const std::vector<Option::Choice> choices =
        found.variation && found.variation->values ? found.variation->values(setup) : found.choices;
    return std::ranges::find(choices, found.read(setup), &Option::Choice::value)->label;
}

GrowthAxis depthAxis(const Setup &setup, int deepest, int usualDepth)
{
    const QString subject = fill(Text::tr("%1: the best move in the given position"), setup.puzzle().title());
    return {
        "depth", Text::tr("Depth"), subject, 1, deepest, 1, usualDepth, sizedBy("depth", {{"task", "best"}})};
}

Result<GrowthAxis> growthAxisOf(const Setup &setup)
{
    if (setup.puzzle().growth == nullptr)
        return failure(Text::tr("This puzzle has no size to grow."), "grow");
    return setup.puzzle().growth(setup);
}

Result<std::vector<int>> parseGrowthRange(const QString &text, const GrowthAxis &axis)
{
    static const QRegularExpression dots(R"(\.\.\.?|…)");
    const QStringList ends = text.split(dots);
    if (ends.size() != 2)
        return failure(
            fill(Text::tr("%1 is not a range, such as %2..%3."), quoted(text), axis.usualFrom, axis.usualTo),
            "grow");
    const Result<std::uint64_t> from = parseWhole(ends.first(), toSize(axis.least), toSize(axis.most));
    const Result<std::uint64_t> to = parseWhole(ends.last(), toSize(axis.least), toSize(axis.most));
    if (!from || !to)
        return failure(fill(Text::tr("In %1: %2"), quoted(text), (from ? to : from).error().message), "grow");
    if (*from > *to)
        return failure(fill(Text::tr("%1 runs backwards. Put the smaller number first."), quoted(text)),
                       "grow");
    const int stride = std::max(1, (toInt(*to - *from) + mostGrowthSizes - 2) / (mostGrowthSizes - 1));
    std::vector<int> sizes;
    for (int size = toInt(*from); size < toInt(*to); size += stride)
        sizes.push_back(size);
    sizes.push_back(toInt(*to));
    return sizes;
}

} // namespace lab
