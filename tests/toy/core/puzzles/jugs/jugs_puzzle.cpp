#include "core/puzzles/jugs/jugs_setup.h"

namespace lab {
namespace {

std::vector<Option> jugsOptions()
{
    return {bindOption<JugsSetup>(
        {.name = "litres", .label = Text::tr("Litres"), .help = Text::tr("How much to measure.")},
        [](const JugsSetup &setup) { return QString::number(setup.wanted); },
        [](JugsSetup &setup, const QString &text) {
            return parseWhole(text, 0, 4).map([&](std::uint64_t litres) { setup.wanted = toInt(litres); });
        })};
}

std::vector<Example> jugsExamples()
{
    return {{"two", Text::tr("Two litres"), "bfs", {{"litres", "2"}}}};
}

} // namespace

const Puzzle jugsPuzzle{.name = "jugs",
                        .title = [] { return Text::tr("Jugs"); },
                        .blank = []() -> std::unique_ptr<Setup> { return std::make_unique<JugsSetup>(); },
                        .options = jugsOptions,
                        .examples = jugsExamples};

} // namespace lab
