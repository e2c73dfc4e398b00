#include "core/puzzles/chess/rules/perft.h"

#include "core/puzzles/chess/rules/move_generator.h"
#include "core/puzzles/chess/rules/moves.h"

#include <mutex>
#include <thread>
#include <vector>

namespace lab::chess {
namespace {

struct MoveCounter {
    int count = 0;

    void add(Move /*move*/) { ++count; }
    void addPieceMoves(Square /*from*/, Bitboard targets) { count += countOf(targets); }
    void addPawnMoves(Bitboard targets, int /*step*/) { count += countOf(targets); }
    void addPromotions(Bitboard targets, int /*step*/) { count += 4 * countOf(targets); }
};

template <Colour Replier>
int countRepliesBy(const Position &position, const MoveList &moves)
{
    MoveCounter counter;
    for (const Move move : moves) {
        const Position next = position.after(move);
        MoveGenerator<Replier>(next).addAll(counter);
    }
    return counter.count;
}

/// The last two plies, where nearly all the time goes.
int countReplies(const Position &position, const MoveList &moves)
{
    return position.sideToMove() == Colour::White ? countRepliesBy<Colour::Black>(position, moves)
                                                  : countRepliesBy<Colour::White>(position, moves);
}

LAB_WITH_BIT_INSTRUCTIONS int countRepliesQuickly(const Position &position, const MoveList &moves)
{
    return countReplies(position, moves);
}

/// One count, shared by its threads. Each takes the next subtree, and reports its visits in batches.
class PerftCount {
public:
    PerftCount(const Position &root, int depth, Budget &budget, Instructions instructions)
        : subtrees_{root},
          depth_(depth),
          budget_(budget),
          countReplies_(instructions == Instructions::Portable ? countReplies : countRepliesQuickly)
    {
        constexpr std::size_t enoughToShare = 200;
        for (; depth_ > 3 && subtrees_.size() < enoughToShare; --depth_) {
            std::vector<Position> children;
            for (const Position &parent : subtrees_)
                for (const Move move : legalMoves(parent))
                    children.push_back(parent.after(move));
            pay(subtrees_.size());
            subtrees_ = std::move(children);
        }
    }

    void work()
    {
        std::uint64_t unpaid = 0;
        for (std::size_t index = next_++; index < subtrees_.size() && !stopped_; index = next_++)
            leaves_ += countBelow(subtrees_[index], depth_, unpaid);
        pay(unpaid);
    }

    std::optional<std::uint64_t> leaves() const
    {
        return stopped_ ? std::nullopt : std::optional(leaves_.load());
    }

private:
    std::uint64_t countBelow(const Position &position, int depth, std::uint64_t &unpaid)
    {
        constexpr std::uint64_t visitsInBatch = 1U << 15U;
        if (unpaid >= visitsInBatch)
            pay(std::exchange(unpaid, 0));
        if (stopped_)
            return 0;
        const MoveList moves = legalMoves(position);
        unpaid += 1 + (depth == 2 ? moves.size() : 0);
        if (depth <= 2)
            return depth == 2 ? static_cast<std::uint64_t>(countReplies_(position, moves)) : moves.size();
        std::uint64_t leaves = 0;
        for (const Move move : moves)
            leaves += countBelow(position.after(move), depth - 1, unpaid);
        return leaves;
    }

    void pay(std::uint64_t visits)
    {
        const std::scoped_lock lock(budgetMutex_);
        if (!subtrees_.empty())
            budget_.setFraction(static_cast<double>(std::min(next_.load(), subtrees_.size())) /
                                static_cast<double>(subtrees_.size()));
        if (visits == 0 || budget_.takeVisits(visits) == visits)
            return;
        budget_.stop(StopReason::Nodes);
        stopped_ = true;
    }

    std::vector<Position> subtrees_;
    int depth_;
    Budget &budget_;
    int (*countReplies_)(const Position &, const MoveList &);
    std::mutex budgetMutex_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> leaves_ = 0;
    std::atomic<bool> stopped_ = false;
};

} // namespace

std::optional<std::uint64_t> perft(const Position &position, int depth, Budget &budget,
                                   const PerftOptions &options)
{
    if (depth <= 0)
        return 1;
    if (depth > deepestPerft) {
        budget.stop(StopReason::GaveUp);
        return std::nullopt;
    }
    PerftCount count(position, depth, budget, options.instructions);
    const unsigned threads = options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
    std::vector<std::thread> others;
    while (others.size() + 1 < threads)
        others.emplace_back([&count] { count.work(); });
    count.work();
    for (std::thread &other : others)
        other.join();
    return count.leaves();
}

} // namespace lab::chess
