#pragma once

#include "core/families/game/game_setup.h"

namespace lab {

/// What the computer would do.
struct Decision {
    /// Empty if it resigns.
    std::optional<Place> move;
    /// What it thinks of the position, and how sure that is.
    QString remark;
};

/// Moves with true scores, for the side that makes them.
struct Ranking {
    std::vector<MoveScore> moves;
    /// What the scores are, in a sentence.
    QString basis;
    /// Of a teaching search that comes closest to them.
    int depth = 0;
    /// Words a move whose name could be taken for a score.
    QString movePattern = QStringLiteral("%1");
};

/// A game that is being played. The position that is searched is the one after `shownPly()` of its moves.
class MatchSetup : public GameSetup {
public:
    /// How many of the moves are played on the board; all if empty.
    std::optional<std::size_t> ply;
    /// The search's depth limit; the game's usual one if empty.
    std::optional<int> depth;
    /// For a computer that is not told how deep to search.
    std::chrono::milliseconds thinkingTime{1000};

    std::size_t shownPly() const { return ply.value_or(plyCount()); }

    bool namesMoves() const final { return true; }
    bool keepsAnswerBack() const final
    {
        return !ply && !isOver() && isComputerAt(shownPly()) != isOpponentComputer();
    }

    /// How the game is played and won, in a line.
    virtual QString ruleOfPlay() const = 0;
    /// Every move of the game, as the move list shows it.
    virtual QStringList moveList() const = 0;
    virtual std::size_t plyCount() const = 0;
    virtual Place moveAt(std::size_t played) const = 0;
    /// Whether the position on show is one that a person has won.
    virtual bool personHasWon() const = 0;
    /// Whether nobody can move in the position on show.
    virtual bool isOver() const = 0;
    /// Whether the computer has the move after that many plies.
    virtual bool isComputerAt(std::size_t played) const = 0;
    /// Whether the computer plays the side that is not to move.
    virtual bool isOpponentComputer() const = 0;
    /// The last move and who is to move, or how the game ended.
    virtual QString situation() const = 0;

    /// The computer's move, or with `asHint` its best advice. A stop makes it decide at once.
    virtual Decision decide(bool asHint, const Supervisor &supervisor) const = 0;
    /// The best three at least, and `played`, as the side to move sees them.
    virtual Ranking rankMoves(Place played, const Supervisor &supervisor) const = 0;

    // These change a draft, which must then be settled.
    /// Sets aside any other task.
    virtual void askForBestMove() = 0;
    /// Plays a legal move in the position on show.
    virtual void play(Place move) = 0;
    virtual void takeBackTo(std::size_t played) = 0;
    /// The side to move gives up.
    virtual void resign() = 0;

protected:
    Result<> settlePly();
};

Option plyOption();
Option thinkingTimeOption();
/// "Depth 3", with the value `prefix` and the number.
Option::Choice depthChoice(int depth, const QString &prefix = {});
/// `usual` says what an empty field means.
Option depthOption(int deepest, const QString &usual);

} // namespace lab
