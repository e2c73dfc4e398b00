#pragma once

#include "core/puzzles/chess/engine/draw_watch.h"
#include "core/puzzles/chess/engine/evaluation.h"
#include "core/puzzles/chess/engine/meter.h"
#include "core/puzzles/chess/engine/move_picker.h"
#include "core/puzzles/chess/engine/transposition_table.h"

namespace lab::chess::fast {

/// What an engine keeps from one search to the next.
struct Memory {
    explicit Memory(std::size_t megabytes) : table(megabytes) {}

    TranspositionTable table;
    MoveHistory history;
    EvaluationBias bias;
};

struct ScoredLine {
    std::vector<Move> moves;
    int score = 0;
};

/// Principal variation search of one position. It spends its depth unevenly: lines that look hopeless
/// are cut short or dropped (selectivity.cpp), and forced ones are followed further.
class Search {
public:
    /// `rootMoves` must not be empty.
    Search(const GameLine &game, const MoveList &rootMoves, Memory &memory, Meter &meter);

    /// If the meter stops it part way, `best` is still the best that is known.
    void searchTo(int depth);

    const ScoredLine &best() const { return best_; }
    int selectiveDepth() const { return selectiveDepth_; }
    std::uint64_t evaluated() const { return evaluated_; }

private:
    struct Node {
        const Position &position;
        int ply;
        int depth;
        int alpha;
        int beta;
        bool expectsCutOff = false;
        /// A move to leave out, to see how the position stands without it.
        Move excluded = Move::null();

        bool isPrincipal = beta - alpha > 1;
        bool inCheck = position.inCheck();
        Finding known{};
        int rawEvaluation = 0;
        int evaluation = 0;
        /// The evaluation is higher than it was at this side's last turn.
        bool improving = false;
    };

    /// A move about to be searched.
    struct Candidate {
        Move move;
        /// From 1, in the order picked.
        int number;
        bool quiet;
        bool checks;
        int history;
    };

    /// What the line being searched has at one ply.
    struct Frame {
        Arrival arrival = noArrival;
        Move killer = Move::null();
        int evaluation = -infiniteScore;
        std::size_t lineLength = 0;
        std::array<Move, maxPly> line{};
    };

    int search(Node node);
    int searchMoves(Node &node);
    int searchMove(const Node &node, const Candidate &candidate, int extension);
    int quiesce(Node node);
    int quiesceMoves(Node &node, int standing);

    std::optional<int> enter(const Node &node);
    void evaluateNode(Node &node);
    void extendLine(const Node &node, Move move, int score);
    void rewardCutOff(const Node &node, Move move, const MoveList &failed);
    void remember(const Node &node, Move best, int score);
    MoveHints hintsAt(const Node &node);

    std::optional<int> pruneNode(const Node &node);
    std::optional<int> tryPassing(const Node &node, int estimate);
    static bool prunesMove(const Node &node, const Candidate &candidate, const MovePicker &picker);
    static bool hasTriedEnough(const Node &node, int moves);
    int extensionOf(const Node &node, const Candidate &candidate, std::size_t choices);
    int singularExtension(const Node &node);
    static int reductionOf(const Node &node, const Candidate &candidate);

    /// Two frames stand before the root's, so that every node may look two plies back.
    Frame &frameAt(int ply) { return frames_[static_cast<std::size_t>(ply) + 2]; }

    Evaluator evaluate_;
    Position root_;
    MoveList rootMoves_;
    Memory &memory_;
    Meter &meter_;
    DrawWatch draws_;
    std::vector<Frame> frames_{maxPly + 4};
    ScoredLine best_;
    int rootDepth_ = 0;
    int selectiveDepth_ = 0;
    std::uint64_t evaluated_ = 0;
};

} // namespace lab::chess::fast
