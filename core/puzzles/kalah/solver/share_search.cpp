#include "core/puzzles/kalah/solver/share_search.h"

#include <algorithm>

namespace lab::kalah {

ShareSearch::ShareSearch(const KalahBoard &board, Budget &budget)
    : budget_(budget),
      rules_(board),
      order_(board.houses),
      numbering_(board.houses, board.seedsInPlay()),
      endgames_(rules_, numbering_, budget),
      table_(budget),
      stack_(32, budget.memory()),
      rootSeeds_(board.seedsInPlay())
{
}

std::optional<int> ShareSearch::test(Position position, int need)
{
    if (!budget_.takeVisit())
        return std::nullopt;
    if (position.isOver())
        return seedsOf(position.own);
    if (need <= 0)
        return 0;
    std::size_t depth = 0;
    open(stack_[0], position, BoundsTable::keyOf(numbering_.of(position)), need);
    for (;;) {
        if (depth + 1 == stack_.size())
            stack_.resize(2 * stack_.size());
        Frame &frame = stack_[depth];
        if (!frame.reachesNeed() && frame.untried > 0) {
            if (!budget_.takeVisit())
                return std::nullopt;
            const Move &move = frame.moves[frame.order[--frame.untried]];
            open(stack_[++depth], move.next.position, move.key, move.next.needAfter(frame.seeds, frame.need));
            continue;
        }
        close(frame);
        if (depth == 0)
            return frame.best;
        Frame &parent = stack_[--depth];
        parent.credit(parent.moves[parent.order[parent.untried]].next.shareBefore(parent.seeds, frame.best));
    }
}

void ShareSearch::open(Frame &frame, Position position, BoundsTable::Key key, int need)
{
    frame.key = key;
    frame.openedBefore = opened_;
    frame.seeds = position.seeds();
    frame.need = need;
    frame.best = 0;
    frame.untried = 0;
    if (++opened_ % 512 == 0)
        growTables();
    siftMoves(frame, listMoves(frame, position));
}

/// Credits the moves that speak for themselves, and lists the rest. Their table entries are only asked for
/// here, so that the waits for memory overlap.
std::size_t ShareSearch::listMoves(Frame &frame, Position position) const
{
    std::size_t count = 0;
    for (House house = rules_.houses() - 1; house >= 0 && !frame.reachesNeed(); --house) {
        if (seedsAt(position.own, house) == 0)
            continue;
        const Successor next = rules_.sow(position, house);
        if (next.position.isOver()) {
            frame.credit(next.shareBefore(frame.seeds, seedsOf(next.position.own)));
        } else if (next.banked >= frame.need) {
            frame.credit(next.banked);
        } else {
            Move &move = frame.moves[count++];
            move.next = next;
            if (frame.seeds - next.banked < endgames_.seedLimit()) {
                move.endgame = &endgames_.share(next.position);
                prefetch(move.endgame);
            } else {
                move.endgame = nullptr;
                move.key = BoundsTable::keyOf(numbering_.of(next.position));
                table_.prepare(move.key);
                move.promise = order_.promiseOf(house, next);
            }
        }
    }
    return count;
}

/// Looks every move up before any is searched, since one hit may answer the question. Puts the moves that
/// remain open in order.
void ShareSearch::siftMoves(Frame &frame, std::size_t count) const
{
    for (std::uint8_t index = 0; index < count && !frame.reachesNeed(); ++index) {
        const Move &move = frame.moves[index];
        if (move.endgame != nullptr) {
            frame.credit(move.next.shareBefore(frame.seeds, *move.endgame));
            continue;
        }
        const ShareBounds after = table_.find(move.key);
        const int mostAfter = std::min(after.upper, frame.seeds - move.next.banked);
        const int atLeast =
            move.next.shareBefore(frame.seeds, move.next.movesAgain ? after.lower : mostAfter);
        const int atMost = move.next.shareBefore(frame.seeds, move.next.movesAgain ? mostAfter : after.lower);
        if (atLeast >= frame.need || atMost < frame.need) {
            frame.credit(atLeast >= frame.need ? atLeast : atMost);
            continue;
        }
        std::size_t slot = frame.untried++;
        for (; slot > 0 && frame.moves[frame.order[slot - 1]].promise >= move.promise; --slot)
            frame.order[slot] = frame.order[slot - 1];
        frame.order[slot] = index;
    }
}

void ShareSearch::close(const Frame &frame)
{
    const std::uint64_t opened = opened_ - frame.openedBefore;
    // What took no search below it is not worth a place in the table.
    if (opened == 1)
        return;
    table_.store(frame.key,
                 frame.reachesNeed() ? ShareBounds{frame.best, frame.seeds} : ShareBounds{0, frame.best},
                 opened);
}

/// How hard a position is shows only in the search, so the tables start empty and keep pace with it.
void ShareSearch::growTables()
{
    // An entry takes about a twentieth of the time that opening a position does.
    constexpr std::uint64_t endgamesPerOpened = 8;
    table_.growIfCrowded();
    while (mayExtend_ && endgames_.seedLimit() < rootSeeds_ &&
           numbering_.countBelow(endgames_.seedLimit() + 1) < opened_ * endgamesPerOpened)
        mayExtend_ = endgames_.extend();
}

} // namespace lab::kalah
