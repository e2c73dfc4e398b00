#include "core/families/game/match_setup.h"

namespace lab {

Result<> MatchSetup::settlePly()
{
    if (shownPly() > plyCount())
        return failure(fill(Text::tr("There is no move %1: the last is %2."), shownPly(), plyCount()), "ply");
    if (ply == plyCount())
        ply.reset();
    return {};
}

Option plyOption()
{
    return bindOption<MatchSetup>(
        {.name = "ply",
         .kind = Option::Kind::Body,
         .help = Text::tr("Go back to the position after this many moves of either side.")},
        [](const MatchSetup &setup) { return setup.ply ? QString::number(*setup.ply) : QString(); },
        [](MatchSetup &setup, const QString &text) -> Result<> {
            setup.ply.reset();
            if (text.trimmed().isEmpty())
                return {};
            return parseWhole(text, 0, toTheEnd).map([&](std::uint64_t played) { setup.ply = played; });
        });
}

Option thinkingTimeOption()
{
    return bindOption<MatchSetup>(
        {.name = "think-ms",
         .label = Text::tr("Thinking time (ms)"),
         .help = Text::tr("How long the computer may think about a move or a hint."),
         .sample = "1000",
         .placement = Option::Placement::Settings},
        [](const MatchSetup &setup) { return QString::number(setup.thinkingTime.count()); },
        [](MatchSetup &setup, const QString &text) {
            return parseWhole(text, 10, 3'600'000).map([&](std::uint64_t time) {
                setup.thinkingTime = std::chrono::milliseconds(time);
            });
        });
}

Option::Choice depthChoice(int depth, const QString &prefix)
{
    return {prefix + QString::number(depth), fill(Text::tr("Depth %1"), depth)};
}

Option depthOption(int deepest, const QString &usual)
{
    const auto depths = [](const Setup &setup) {
        constexpr int mostBars = 10;
        const int last = static_cast<const MatchSetup &>(setup).depth.value_or(4);
        std::vector<Option::Choice> choices;
        for (int depth = std::max(1, last + 1 - mostBars); depth <= std::max(last, 4); ++depth)
            choices.push_back(depthChoice(depth));
        return choices;
    };
    return bindOption<MatchSetup>(
        {.name = "depth",
         .label = Text::tr("Depth"),
         .help = fill(Text::tr("How many moves the search looks ahead, counting both sides'. At most %1."),
                      deepest),
         .sample = usual,
         .variation = Option::Variation{Text::tr("Depths"),
                                        Text::tr("Run the algorithm once to each depth."),
                                        Trait::BacksUp,
                                        depths,
                                        {},
                                        Trait::Deepens,
                                        true},
         .rivals = {"grow"}},
        [](const MatchSetup &setup) { return setup.depth ? QString::number(*setup.depth) : QString(); },
        [deepest](MatchSetup &setup, const QString &text) -> Result<> {
            setup.depth.reset();
            if (text.trimmed().isEmpty())
                return {};
            return parseWhole(text, 1, toSize(deepest)).map([&](std::uint64_t depth) {
                setup.depth = toInt(depth);
            });
        });
}

} // namespace lab
