#pragma once

#include "core/families/game/game.h"
#include "core/timeline/recorder.h"

#include <deque>
#include <span>

namespace lab {

/// What the game searches share: the game, the recorder, and a list of moves and a best line per ply.
/// A search recurses once per ply, and no game here lasts more than a few thousand.
template <Game G, Recorder R>
class GameWalk {
public:
    GameWalk(G &game, R &recorder) : game_(game), recorder_(recorder) {}

    G &game() { return game_; }
    /// Once this is so, a search returns at once and its score means nothing.
    bool stopped() const { return recorder_.stopped(); }

    /// Plants a root, has `search` give its score, and gathers the result.
    template <class Search>
    GameResult fromRoot(int depth, Search search)
    {
        rootMoves_.clear();
        ply_ = 0;
        level(0).line.clear();
        const Window window;
        const Node root =
            recorder_.branch(Event::Root, NodeId::None, game_.origin(), Side::Max, window.alpha, window.beta);
        const Score score = search(root);
        if (stopped())
            return {std::nullopt, level(0).line, rootMoves_, depth};
        recorder_.score(Event::BackUp, root, NodeId::None, score.value, score.accuracy);
        return {score, level(0).line, rootMoves_, depth};
    }

    /// Visits a node whose score is known from earlier.
    Score recall(const Node &node, Score known)
    {
        level(ply_).line.clear();
        if (recorder_.mayVisit())
            recorder_.score(Event::Recall, node, NodeId::None, known.value, known.accuracy);
        return known;
    }

    /// One node, from its visit until its value is known.
    class Ply;

private:
    struct Level {
        std::vector<Place> moves;
        std::vector<Place> line;
    };

    Level &level(std::size_t ply)
    {
        if (ply == levels_.size())
            levels_.emplace_back();
        return levels_[ply];
    }

    G &game_;
    R &recorder_;
    std::size_t ply_ = 0;
    /// A deque, so that a level stays where it is while deeper ones are added.
    std::deque<Level> levels_;
    std::vector<MoveScore> rootMoves_;
};

template <Game G, Recorder R>
class GameWalk<G, R>::Ply {
public:
    /// Visits the node. A leaf is scored at once, and has no moves.
    Ply(GameWalk &walk, const Node &node, int depth)
        : walk_(walk), level_(walk.level(walk.ply_)), node_(node), mover_(walk.game_.mover())
    {
        level_.moves.clear();
        level_.line.clear();
        if (!walk.recorder_.mayVisit())
            return;
        G &game = walk.game_;
        const bool isOver = game.isOver();
        if (!isOver && depth > 0) {
            game.listMoves(level_.moves);
            walk.recorder_.visit(Event::Expand, node, std::ssize(level_.moves));
            return;
        }
        if constexpr (RestlessGame<G>) {
            if (!isOver && -depth < game.quiescencePlies())
                game.listForcingMoves(level_.moves);
        }
        const Event atLimit = level_.moves.empty() ? Event::Horizon : Event::StandPat;
        value_ = game.value();
        isFinal_ = isOver;
        isReached_ = true;
        walk.recorder_.visit(isOver ? Event::Evaluate : atLimit, node, *value_);
    }

    Side mover() const { return mover_; }
    /// A search may reorder them before it plays the first.
    std::span<Place> moves() { return level_.moves; }
    /// The mover's best value so far.
    std::optional<Cost> value() const { return value_; }
    std::optional<Place> bestMove() const
    {
        return best_.id == NodeId::None ? std::nullopt : std::optional(best_.place);
    }

    /// Plays a move, and makes its node.
    Node play(Place move, Window window = {}, Event event = Event::Add)
    {
        // Of equal moves at the root the usual order's first wins, so a tie must be told from a worse move.
        if (winsTies(move))
            --window.alpha;
        walk_.game_.play(move);
        ++walk_.ply_;
        window_ = window;
        return walk_.recorder_.branch(event, node_.id, move, walk_.game_.mover(), window.alpha, window.beta);
    }

    /// The window that the move just played is to be searched with.
    Window childWindow() const { return window_; }

    /// Takes the move back, and keeps its value if that is the mover's best so far.
    void backUp(const Node &child, Score score)
    {
        if (walk_.stopped())
            return;
        walk_.game_.undo();
        const std::vector<Place> &below = walk_.level(walk_.ply_--).line;
        const bool reached = score.accuracy != (mover_ == Side::Max ? Accuracy::AtMost : Accuracy::AtLeast);
        const bool tied = score.value == value_;
        const bool better = !value_ ||
                            (mover_ == Side::Max ? score.value > *value_ : score.value < *value_) ||
                            (tied && winsTies(child.place));
        if (better) {
            value_ = score.value;
            best_ = child;
            level_.line.assign(1, child.place);
            level_.line.insert(level_.line.end(), below.begin(), below.end());
        }
        isReached_ = better ? reached : isReached_ || (tied && reached);
        mayBeBetter_ = mayBeBetter_ || (reached && score.accuracy != Accuracy::Exact);
        isFinal_ = isFinal_ && score.isFinal;
        if (walk_.ply_ == 0)
            walk_.rootMoves_.push_back({child.place, score});
        walk_.recorder_.score(better ? Event::BackUp : Event::Keep, child, best_.id, score.value,
                              score.accuracy);
    }

    void cutOff(Place move)
    {
        mayBeBetter_ = true;
        walk_.recorder_.prune(Event::CutOff, node_, move, best_.id, value_.value_or(0));
    }

    Score score() const
    {
        const bool atLeast = isReached_ == (mover_ == Side::Max);
        const Accuracy bound = atLeast ? Accuracy::AtLeast : Accuracy::AtMost;
        return {value_.value_or(0), isReached_ && !mayBeBetter_ ? Accuracy::Exact : bound, isFinal_};
    }

private:
    bool winsTies(Place move) const
    {
        return walk_.ply_ == 0 && best_.id != NodeId::None && move < best_.place;
    }

    GameWalk &walk_;
    Level &level_;
    Node node_;
    Side mover_;
    Window window_;
    std::optional<Cost> value_;
    Node best_;
    /// Whether the mover is proved to get the value, and whether a move that was cut short might give more.
    bool isReached_ = false;
    bool mayBeBetter_ = false;
    bool isFinal_ = true;
};

} // namespace lab
