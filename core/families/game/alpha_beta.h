#pragma once

#include "core/families/game/game_walk.h"

namespace lab {

/// A guide orders the moves for alpha-beta, and may remember positions. This one does neither.
struct UsualOrder {
    std::optional<Score> recall(auto & /*game*/, int /*depth*/, Window /*window*/) { return std::nullopt; }
    /// Returns the move that it has put first from memory, if any.
    std::optional<Place> order(auto & /*game*/, std::span<Place> /*moves*/) { return std::nullopt; }
    void remember(auto & /*game*/, int /*depth*/, Score /*score*/, Place /*best*/) {}
};

template <Game G, Recorder R, class Guide>
Score alphaBeta(GameWalk<G, R> &walk, const Node &node, int depth, Window window, Guide &guide)
{
    if (const std::optional<Score> known = guide.recall(walk.game(), depth, window))
        return walk.recall(node, *known);

    typename GameWalk<G, R>::Ply ply(walk, node, depth);
    const std::optional<Place> remembered = guide.order(walk.game(), ply.moves());
    for (const Place move : ply.moves()) {
        if (const std::optional<Cost> value = ply.value())
            window.narrow(ply.mover(), *value);
        if (window.isClosed()) {
            ply.cutOff(move);
            continue;
        }
        const Node child = ply.play(move, window, move == remembered ? Event::AddBest : Event::Add);
        ply.backUp(child, alphaBeta(walk, child, depth - 1, ply.childWindow(), guide));
        if (walk.stopped())
            return {};
    }
    if (const std::optional<Place> best = ply.bestMove())
        guide.remember(walk.game(), depth, ply.score(), *best);
    return ply.score();
}

template <Game G, Recorder R, class Guide = UsualOrder>
GameResult alphaBeta(G &game, R &recorder, int depth, Guide &&guide = {})
{
    GameWalk walk(game, recorder);
    return walk.fromRoot(depth, [&](const Node &root) { return alphaBeta(walk, root, depth, {}, guide); });
}

} // namespace lab
