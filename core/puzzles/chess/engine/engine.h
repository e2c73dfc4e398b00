#pragma once

#include "core/puzzles/chess/rules/game_line.h"
#include "core/timeline/budget.h"

#include <memory>

namespace lab::chess {

constexpr int deepestThought = 64;

/// What the side to move has on its clock.
struct GameClock {
    std::chrono::milliseconds left{};
    std::chrono::milliseconds increment{};
    /// Until the next time control; without it, the time must last for the whole game.
    std::optional<int> movesToGo;
};

/// The first limit reached ends the search. With none, it runs until the budget stops it or it has
/// nothing left to find.
struct ThinkLimits {
    /// In plies, up to `deepestThought`. A mate in N, up to 4, is never missed at depth 2N - 1.
    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
    std::optional<GameClock> clock;
    /// Ends the search at a mate in this many moves or fewer, or on proving that there is none.
    std::optional<int> mate;
    /// The moves to choose from. Illegal ones are ignored, and none means all.
    std::vector<Move> searchMoves;
};

struct Thought {
    /// The best line. It is empty only where there is no legal move.
    std::vector<Move> line;
    /// For the side to move. A mate is worth more than 30,000.
    int centipawns = 0;
    /// Moves to mate: negative when the side to move is mated, and 0 when it already is.
    std::optional<int> mate;
    /// Whether the side to move mates, and no mate is shorter.
    bool isShortestMate = false;
    /// The last depth that was finished, and the longest line looked at.
    int depth = 0;
    int selectiveDepth = 0;
    std::uint64_t nodes = 0;
    std::uint64_t evaluated = 0;
    double seconds = 0;
};

/// Called on the thread of the search after each finished depth.
using ThoughtListener = std::function<void(const Thought &)>;

namespace fast {
struct Memory;
} // namespace fast

/// The `fast` player. What it learns in one search speeds up the next, so keep one for a game.
class Engine {
public:
    static constexpr std::size_t usualMegabytes = 16;

    /// Throws std::bad_alloc if there is no room for a table of that size.
    explicit Engine(std::size_t megabytes = usualMegabytes);
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    /// Searches the last position of the game; the earlier ones count for repetition. However early
    /// the budget stops it, it gives a legal move. Each node is a visit of the budget's.
    Thought think(const GameLine &game, const ThinkLimits &limits, Budget &budget,
                  const ThoughtListener &onDepth = {});

private:
    std::unique_ptr<fast::Memory> memory_;
};

/// Thinks with a new engine, so that under a limit of depth or nodes the result is always the same.
Thought think(const GameLine &game, const ThinkLimits &limits, Budget &budget,
              const ThoughtListener &onDepth = {});

} // namespace lab::chess
