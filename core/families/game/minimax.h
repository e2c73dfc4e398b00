#pragma once

#include "core/families/game/game_walk.h"

namespace lab {

template <Game G, Recorder R>
Score minimax(GameWalk<G, R> &walk, const Node &node, int depth)
{
    if (walk.game().isOver())
        return walk.result(node);
    if (depth <= 0 && walk.isQuiet(depth))
        return walk.estimate(node);

    auto ply = walk.expand(node, depth);
    Cost value = ply.startingValue();
    for (const Place move : ply.moves()) {
        const Node child = ply.play(move);
        const Score score = minimax(walk, child, depth - 1);
        value = ply.isMax() ? std::max(value, score.value) : std::min(value, score.value);
        ply.takeBack(child, score, value);
        if (walk.stopped())
            return {};
    }
    return ply.scoreOf(value);
}

template <Game G, Recorder R>
GameResult minimax(G &game, R &recorder, int depth)
{
    GameWalk walk(game, recorder);
    return walk.fromRoot(depth, [&](const Node &root) { return minimax(walk, root, depth); });
}

} // namespace lab
