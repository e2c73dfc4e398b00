#include "core/base/random.h"
#include "core/base/text.h"
#include "core/puzzles/cube/coordinates.h"
#include "core/puzzles/cube/notation.h"
#include "tests/bench/speed/rows.h"

namespace lab::bench {
namespace {

/// A block of a twsearch definition, without the corner that never moves. It lists the twists by piece.
QString twsearchBlock(const QString &heading, const Corners &corners)
{
    QStringList pieces;
    QStringList twists(anchorCorner);
    for (std::size_t corner = 0; corner < anchorCorner; ++corner) {
        pieces.append(QString::number(corners.piece[corner] + 1));
        twists[corners.piece[corner]] = QString::number(corners.twist[corner]);
    }
    return fill("%1\nCORNER\n%2\n%3\nEnd\n", heading, pieces.join(u' '), twists.join(u' '));
}

QString twsearchDefinition()
{
    QString text = "Name PocketCube\nSet CORNER 7 3\n" + twsearchBlock("Solved", {});
    for (const Face face : {Face::Front, Face::Right, Face::Up})
        text += twsearchBlock("Move " + turnName({face}), cornersOf(sourcesOf({face})));
    return text;
}

QString randomScrambles(int count)
{
    constexpr std::size_t length = 40;
    Random random(1);
    QString text;
    for (int line = 0; line < count; ++line) {
        std::vector<Turn> turns;
        while (turns.size() < length) {
            if (const Turn turn = turnAt(random.below(turnCount / 2));
                turns.empty() || turns.back().face != turn.face)
                turns.push_back(turn);
        }
        text += turnNames(turns) + u'\n';
    }
    return text;
}

} // namespace

std::vector<Row> cubeRows(const Settings &settings)
{
    const QString scrambles = randomScrambles(100);
    const Contender solving{{solveCommand({"cube", "--scrambles", "scrambles.txt"})},
                            answerAt(R"("length": (\d+))"),
                            {},
                            {{"scrambles.txt", scrambles}}};
    const Contender counting{
        {solveCommand({"cube", "--metric", "half", "--goal", "any", "--export", "distances"})},
        answerAt(R"("cubes": (\d+))"),
        "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644"};
    const auto twsearch = [&](const QString &task, const QString &puzzle) {
        const bool solves = task == "-s";
        return Contender{
            {{puzzle.isEmpty() ? QString() : settings.paths["twsearch"],
              {"-t", "1", "--nowrite", "--moves", "F,R,U", task, puzzle},
              scrambles}},
            answerAt(solves ? R"(^Found 1 solution max depth (\d+))" : R"(^Dist \d+ cnt ([1-9]\d*))"),
            {},
            {{"seven.tws", twsearchDefinition()}}};
    };
    // The targets are set against twsearch's own definition. It is faster on one of seven corners.
    const QString own = settings.paths["twsearch-puzzle"];
    const QString seven = "twsearch, seven corners";
    return {{"cube-solve",
             "100 random cubes, optimal, half turns",
             "twsearch",
             {.bound = 1},
             solving,
             twsearch("-s", own)},
            {"cube-solve-seven", "The same", seven, {}, solving, twsearch("-s", "seven.tws")},
            {"cube-distances",
             "Distance counts of all 3,674,160 cubes",
             "twsearch",
             {.bound = 5},
             counting,
             twsearch("-g", own)},
            {"cube-distances-seven", "The same", seven, {}, counting, twsearch("-g", "seven.tws")}};
}

} // namespace lab::bench
