#pragma once

#include "core/families/game/game_walk.h"

namespace lab {

template <Game G, Recorder R>
Score minimax(GameWalk<G, R> &walk, const Node &node, int depth)
{
    typename GameWalk<G, R>::Ply ply(walk, node, depth);
    for (const Place move : ply.moves()) {
        const Node child = ply.play(move);
        ply.backUp(child, minimax(walk, child, depth - 1));
        if (walk.stopped())
            break;
    }
    return ply.score();
}

template <Game G, Recorder R>
GameResult minimax(G &game, R &recorder, int depth)
{
    GameWalk walk(game, recorder);
    return walk.fromRoot(depth, [&](const Node &root) { return minimax(walk, root, depth); });
}

} // namespace lab
