#include "core/puzzles/cube/heuristics.h"

namespace lab {
namespace {

/// The shares of a piece's three stickers, by corner, piece and twist.
using CornerShares = std::array<std::array<std::array<std::uint8_t, 3>, cornerCount>, cornerCount>;

CornerShares sumCornerShares()
{
    CornerShares shares{};
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        for (std::size_t piece = 0; piece < cornerCount; ++piece) {
            for (std::size_t twist = 0; twist < 3; ++twist) {
                int sum = 0;
                for (std::size_t side = 0; side < 3; ++side)
                    sum += manhattanShare(stickersOfCorner(corner)[(side + twist) % 3],
                                          stickersOfCorner(piece)[side]);
                shares[corner][piece][twist] = static_cast<std::uint8_t>(sum);
            }
        }
    }
    return shares;
}

} // namespace

int manhattanShare(std::size_t place, std::size_t home)
{
    const int faces = 1 - axesOf(faceOfSticker(place)).normal.dot(axesOf(faceOfSticker(home)).normal);
    return faces + (place % 2 != home % 2 ? 1 : 0) + (place % 4 / 2 != home % 4 / 2 ? 1 : 0);
}

int manhattanSum(Place cube)
{
    static const CornerShares shares = sumCornerShares();
    const Corners corners = TurnTables::get().cornersOf(cube);
    int sum = 0;
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
        sum += shares[corner][corners.piece[corner]][corners.twist[corner]];
    return sum;
}

CubeEstimate::CubeEstimate(Heuristic heuristic, CubeVariant rules, const CubeFormula *formula)
{
    const Cost mostPerMove = rules.metric == Metric::Quarter ? 20 : 40;
    switch (heuristic) {
    case Heuristic::Pattern: pattern_ = &PatternDistances::get(rules); break;
    case Heuristic::Manhattan: perShare_ = turnCost / 4; break;
    case Heuristic::SafeManhattan: perShare_ = turnCost / mostPerMove; break;
    case Heuristic::Formula: formula_ = formula; break;
    case Heuristic::None: break;
    }
}

} // namespace lab
