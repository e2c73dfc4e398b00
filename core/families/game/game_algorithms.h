#pragma once

#include "core/families/game/deepening.h"
#include "core/families/game/game_setup.h"
#include "core/families/game/minimax.h"

namespace lab {

enum class GameMethod : std::uint8_t { Minimax, AlphaBeta, Ordered, Deepening };

/// What is true of a game, and so belongs in its pseudocode.
struct GameTraits {
    bool hasDepthLimit = true;
    bool quiesces = false;
};

/// All of an algorithm but its `solve`.
Algorithm describeGameMethod(GameMethod method, GameTraits traits);

QString explainGameStep(const Moment &moment, GameMethod method);

/// The last two methods need an OrderedGame.
template <Game G>
GameResult searchGame(G game, GameMethod method, int depth, AnyRecorder anyRecorder)
{
    return std::visit(
        [&](auto *recorder) {
            if constexpr (OrderedGame<G>) {
                if (method == GameMethod::Ordered)
                    return orderedAlphaBeta(game, *recorder, depth);
                if (method == GameMethod::Deepening)
                    return deepening(game, *recorder, depth);
            }
            return method == GameMethod::Minimax ? minimax(game, *recorder, depth)
                                                 : alphaBeta(game, *recorder, depth);
        },
        anyRecorder);
}

} // namespace lab
