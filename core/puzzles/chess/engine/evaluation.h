#pragma once

#include "core/base/instructions.h"
#include "core/puzzles/chess/engine/network.h"

namespace lab::chess::fast {

/// Values positions by the network. It keeps the sums of the last position and changes only the rows of the
/// pieces that differ, which in a search are few. The value never depends on what came before.
class Evaluator {
public:
    explicit Evaluator(Vectors vectors = widestVectors());

    /// Centipawns for the side to move, without any search.
    int operator()(const Position &position);

    /// The network's sums for some pieces, from one viewpoint.
    struct alignas(64) View {
        Network::Row sums{};
        std::array<std::array<Bitboard, pieceKinds.size()>, colours.size()> pieces{};
    };
    using Views = std::array<View, Viewpoint::count>;

private:
    Views views_;
    const Network *network_ = &trainedNetwork();
    Vectors vectors_;
};

} // namespace lab::chess::fast
