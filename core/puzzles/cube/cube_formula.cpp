#include "core/puzzles/cube/cube_formula.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/puzzles/cube/heuristics.h"

namespace lab {
namespace {

enum CubeVariable : std::uint8_t {
    ManhattanSum,
    Misplaced,
    Twisted,
    ByArrangement,
    ByOrientation,
    ByPattern
};

} // namespace

static_assert(turnCost == Formula::unit);

std::vector<Formula::Variable> CubeFormula::variables()
{
    return {{"manhattan", Text::tr("the Manhattan sum of the stickers")},
            {"misplaced", Text::tr("corners that are not in their place")},
            {"twisted", Text::tr("corners that are twisted")},
            {"arrangement", Text::tr("turns to put every corner in its place")},
            {"orientation", Text::tr("turns to untwist every corner")},
            {"pattern", Text::tr("the built-in pattern estimate")}};
}

CubeFormula::CubeFormula(Formula formula, CubeVariant rules) : formula_(std::move(formula)), rules_(rules)
{
    if (formula_.uses(ByArrangement) || formula_.uses(ByOrientation) || formula_.uses(ByPattern))
        patterns_ = &PatternDistances::get(rules);
}

CubeFormula::Values CubeFormula::valuesOf(Place cube) const
{
    Values values{};
    if (formula_.uses(ManhattanSum))
        values[ManhattanSum] = manhattanSum(cube);
    const Corners corners = TurnTables::get().cornersOf(cube);
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        values[Misplaced] += corners.piece[corner] != corner ? 1 : 0;
        values[Twisted] += corners.twist[corner] != 0 ? 1 : 0;
    }
    if (patterns_ != nullptr) {
        values[ByArrangement] = patterns_->ofArrangement(cube);
        values[ByOrientation] = patterns_->ofTwists(cube);
        values[ByPattern] = patterns_->of(cube);
    }
    return values;
}

Cost CubeFormula::operator()(Place cube) const
{
    const std::optional<Cost> estimate = formula_.estimateAt(valuesOf(cube));
    if (Place none = noCube; !estimate)
        refused_.compare_exchange_strong(none, cube);
    return estimate.value_or(0);
}

Result<> CubeFormula::soundSoFar() const
{
    const Place cube = refused_;
    return cube == noCube ? Result<>() : failure(formula_.refusalAt(valuesOf(cube)));
}

Result<> CubeFormula::tryOut() const
{
    constexpr int walks = 200;
    constexpr int turnsInWalk = 16;
    const std::span<const std::uint8_t> moves = movesUnder(rules_);
    Random random(1);
    for (int walk = 0; walk < walks; ++walk) {
        Place cube = solvedCube;
        for (int turn = 0; turn < turnsInWalk; ++turn) {
            (*this)(cube);
            cube = TurnTables::get().after(cube, moves[random.below(moves.size())]);
        }
    }
    return soundSoFar();
}

} // namespace lab
