#pragma once

#include "core/base/random.h"
#include "core/puzzles/queens/queen_board.h"

namespace lab {

/// The board of a local search: one queen per rank, attacks allowed, the given queens fixed.
class ConflictBoard {
public:
    ConflictBoard(const QueensSetup &setup, Random &random);

    const QueenBoard &board() const { return board_; }

    /// Puts a queen on the next empty rank, or else moves an attacked one. Returns where it now stands.
    Square improve();

private:
    /// A least attacked square of `rank`, other than the one on `exceptFile`.
    Square quietest(int rank, int exceptFile);

    Random &random_;
    QueenBoard given_;
    QueenBoard board_;
    int nextRank_ = 0;
};

/// Records a chain of nodes, each the board with one more queen placed or moved. A visit's detail is
/// the number of pairs that attack each other.
template <Recorder R>
Answer minConflicts(const QueensSetup &setup, Random &random, R &recorder)
{
    const Cost stepsPerRound = (3 * Cost{setup.size}) + 40;
    const Cost rounds = std::max<Cost>(3, 200'000 / stepsPerRound);
    for (Cost round = 1; round <= rounds; ++round) {
        if (round > 1)
            recorder.round(round);
        ConflictBoard state(setup, random);
        const QueenBoard &board = state.board();
        for (Node node = recorder.root(setup.nowhere());;
             node = recorder.add(Event::Add, node, {setup.board().placeOf(state.improve())})) {
            if (!recorder.mayVisit())
                return {};
            if (board.isFull() && board.conflicts() == 0) {
                recorder.visit(Event::Goal, node);
                return queensAnswer(board.files());
            }
            recorder.visit(node.g < stepsPerRound ? Event::Expand : Event::DeadEnd, node, board.conflicts());
            if (node.g == stepsPerRound)
                break;
        }
    }
    recorder.stop(StopReason::GaveUp);
    return {};
}

} // namespace lab
