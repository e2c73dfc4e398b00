#include "core/puzzles/chess/engine/evaluation.h"

#include "core/puzzles/chess/engine/endgames.h"

#include <span>
#include <utility>

namespace lab::chess::fast {
namespace {

/// Changes the view of the side to that of this position, and returns its sums.
const Network::Row &sumsOf(const Position &position, Colour side, Evaluator::Views &views,
                           const Network &network)
{
    const Viewpoint viewpoint(position, side);
    Evaluator::View &view = views[viewpoint.index()];
    // Lists first: that leaves two loops whose lengths are hard to predict, and not two for each kind.
    std::array<const Network::Row *, squareCount> came;
    std::array<const Network::Row *, squareCount> went;
    std::size_t cameCount = 0;
    std::size_t wentCount = 0;
    for (const Colour colour : colours)
        for (const PieceKind kind : pieceKinds) {
            const Bitboard now = position.pieces(colour, kind);
            const Bitboard before = std::exchange(view.pieces[indexOf(colour)][indexOf(kind)], now);
            for (const Square square : SquaresOf(now ^ before)) {
                came[cameCount] = went[wentCount] =
                    &network.inputs[viewpoint.inputOf({colour, kind}, square)];
                cameCount += contains(now, square) ? 1U : 0U;
                wentCount += contains(now, square) ? 0U : 1U;
            }
        }
    Network::Row sums = view.sums;
    for (const Network::Row *row : std::span(went).first(wentCount))
        for (std::size_t unit = 0; unit < Network::width; ++unit)
            sums[unit] = static_cast<std::int16_t>(sums[unit] - (*row)[unit]);
    for (const Network::Row *row : std::span(came).first(cameCount))
        for (std::size_t unit = 0; unit < Network::width; ++unit)
            sums[unit] = static_cast<std::int16_t>(sums[unit] + (*row)[unit]);
    view.sums = sums;
    return view.sums;
}

/// Written so that compilers use their vector instruction that multiplies and adds pairs of 16-bit numbers.
int weightedSquares(const Network::Row &sums, const Network::Row &weights)
{
    int total = 0;
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        const auto clipped = std::clamp<std::int16_t>(sums[unit], 0, Network::sumUnit);
        total += static_cast<std::int16_t>(clipped * weights[unit]) * clipped;
    }
    return total;
}

int leadOfMover(const Position &position, Evaluator::Views &views, const Network &network)
{
    const Colour mover = position.sideToMove();
    const auto &[own, other] = network.outputs[stageOf(position)];
    const std::int64_t output = std::int64_t{weightedSquares(sumsOf(position, mover, views, network), own)} +
                                weightedSquares(sumsOf(position, opponentOf(mover), views, network), other);
    constexpr int unit = Network::sumUnit * Network::sumUnit * Network::outputUnit;
    const int lead = materialLead(position) + static_cast<int>(output * Network::centipawnsPerOutput / unit);
    return withEndgameKnowledge(position, lead);
}

#ifdef LAB_WITH_AVX2
LAB_WITH_AVX2 int leadOfMoverByAvx2(const Position &position, Evaluator::Views &views, const Network &network)
{
    return leadOfMover(position, views, network);
}
#endif

} // namespace

Evaluator::Evaluator(Vectors vectors) : vectors_(vectors)
{
    for (View &view : views_)
        view.sums = network_->emptyBoard;
}

int Evaluator::operator()(const Position &position)
{
#ifdef LAB_WITH_AVX2
    if (vectors_ == Vectors::Avx2)
        return leadOfMoverByAvx2(position, views_, *network_);
#endif
    return leadOfMover(position, views_, *network_);
}

} // namespace lab::chess::fast
