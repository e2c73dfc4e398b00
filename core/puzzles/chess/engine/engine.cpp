#include "core/puzzles/chess/engine/engine.h"

#include "core/puzzles/chess/engine/mate_prover.h"
#include "core/puzzles/chess/engine/search.h"

namespace lab::chess {
namespace fast {
namespace {

MoveList movesToChooseFrom(const Position &position, const std::vector<Move> &wanted)
{
    const MoveList legal = legalMoves(position);
    MoveList chosen;
    for (const Move move : legal)
        if (std::ranges::find(wanted, move) != wanted.end())
            chosen.add(move);
    return chosen.empty() ? legal : chosen;
}

/// Iterative deepening. After each depth of the search, the mate prover gets a turn if it is due one.
class Deepening {
public:
    Deepening(const GameLine &game, const MoveList &moves, const ThinkLimits &limits, Budget &budget,
              Memory &memory)
        : limits_(limits),
          meter_(limits, budget),
          search_(game, moves, memory, meter_),
          prover_(game, moves, meter_),
          hasChoice_(moves.size() > 1)
    {
    }

    Thought run(const ThoughtListener &onDepth)
    {
        const int lastDepth = std::clamp(limits_.depth.value_or(deepestThought), 1, deepestThought);
        int depthsWithSameMove = 0;
        do {
            const Move before = best().moves.front();
            search_.searchTo(depth_ + 1);
            if (meter_.stopped())
                break;
            ++depth_;
            proveMates();
            depthsWithSameMove = best().moves.front() == before ? depthsWithSameMove + 1 : 0;
            if (onDepth)
                onDepth(thought());
        } while (depth_ < lastDepth && !isSettled() && meter_.hasTimeForAnotherDepth(depthsWithSameMove));
        return thought();
    }

private:
    const ScoredLine &best() const { return proven_ ? *proven_ : search_.best(); }

    bool hasShortestMate() const { return best().score >= scoreOfMateIn(prover_.ruledOut() + 1); }

    bool proofIsDue() const
    {
        constexpr int longestRoutineProof = 4;
        // A proof costs some thirty times the last, so this keeps the prover to a small share of the work.
        constexpr std::uint64_t patience = 120;
        const int length = prover_.ruledOut() + 1;
        const bool seesMate = best().score >= slowestMateScore;
        const bool asked = length <= limits_.mate.value_or(0);
        const bool routine = length <= longestRoutineProof;
        if ((2 * length) - 1 > depth_ && !(seesMate && routine))
            return false;
        if (routine && (seesMate || asked || limits_.depth))
            return true;
        return (routine || seesMate || asked) && meter_.nodes() >= patience * prover_.lastCost();
    }

    void proveMates()
    {
        while (!meter_.stopped() && !hasShortestMate() && proofIsDue())
            if (std::vector<Move> line = prover_.tryNextLength(); !line.empty())
                proven_ = {std::move(line), scoreOfMateIn(prover_.ruledOut() + 1)};
    }

    bool isSettled() const
    {
        if (hasShortestMate() || (limits_.clock && !hasChoice_))
            return true;
        if (limits_.mate && (prover_.ruledOut() >= *limits_.mate ||
                             (isMateScore(best().score) && best().score >= scoreOfMateIn(*limits_.mate))))
            return true;
        // At several times the length of a mate, even the reduced lines have been searched to its end.
        const std::optional<int> mate = movesToMate(best().score);
        return mate && depth_ >= 8 + (6 * std::abs(*mate));
    }

    Thought thought() const
    {
        return {.line = best().moves,
                .centipawns = best().score,
                .mate = movesToMate(best().score),
                .isShortestMate = hasShortestMate(),
                .depth = depth_,
                .selectiveDepth = std::max(search_.selectiveDepth(), static_cast<int>(best().moves.size())),
                .nodes = meter_.nodes(),
                .evaluated = search_.evaluated(),
                .seconds = meter_.seconds()};
    }

    const ThinkLimits &limits_;
    Meter meter_;
    Search search_;
    MateProver prover_;
    bool hasChoice_;
    std::optional<ScoredLine> proven_;
    int depth_ = 0;
};

} // namespace
} // namespace fast

Engine::Engine(std::size_t megabytes) : memory_(std::make_unique<fast::Memory>(megabytes)) {}

Engine::~Engine() = default;

Thought Engine::think(const GameLine &game, const ThinkLimits &limits, Budget &budget,
                      const ThoughtListener &onDepth)
{
    const MoveList moves = fast::movesToChooseFrom(game.position(), limits.searchMoves);
    if (moves.empty())
        return game.position().inCheck() ? Thought{.centipawns = -fast::mateScore, .mate = 0} : Thought{};
    return fast::Deepening(game, moves, limits, budget, *memory_).run(onDepth);
}

Thought think(const GameLine &game, const ThinkLimits &limits, Budget &budget, const ThoughtListener &onDepth)
{
    // Clearing a table of the usual size would take a noticeable share of a brief search.
    const bool isBrief =
        limits.depth.value_or(deepestThought) <= 12 || (limits.time && limits.time->count() <= 1000);
    return Engine(isBrief ? 4 : Engine::usualMegabytes).think(game, limits, budget, onDepth);
}

} // namespace lab::chess
