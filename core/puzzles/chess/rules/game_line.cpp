#include "core/puzzles/chess/rules/game_line.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/moves.h"

#include <QRegularExpression>

#include <span>

namespace lab::chess {

QString fieldOf(GameStatus status)
{
    constexpr std::array fields{"ongoing",    "checkmate",   "stalemate",
                                "repetition", "fifty-moves", "insufficient-material"};
    return fields.at(indexOf(status));
}

GameLine::GameLine(const Position &start) : positions_{start}
{
    watchForDraw();
}

void GameLine::play(Move move)
{
    positions_.push_back(position().after(move));
    moves_.push_back(move);
    watchForDraw();
}

void GameLine::watchForDraw()
{
    constexpr int seventyFiveMovesInPlies = 150;
    constexpr int mostOccurrences = 5;
    if (draw_)
        return;
    if (occurrences() >= mostOccurrences)
        draw_ = {GameStatus::Repetition, moves_.size()};
    else if (position().halfmoveClock() >= seventyFiveMovesInPlies && !legalMoves(position()).empty())
        draw_ = {GameStatus::FiftyMoves, moves_.size()};
}

Result<> GameLine::play(const QString &text)
{
    static const QRegularExpression gap(R"([\s\p{Cf},;]+)", QRegularExpression::UseUnicodePropertiesOption);
    // A move number, or a whole word that is a remark or a result.
    static const QRegularExpression noMove(
        R"(^(?:[0-9]*[.…]+|(?:[1-9][0-9]*|\(?e\.?p\.?\)?|[!?+#*]+|1\p{Pd}0|0\p{Pd}1|(1/2|½)\p{Pd}\1)$))");
    for (QString word : text.split(gap)) {
        if (word.remove(noMove).isEmpty())
            continue;
        const Result<Move> move = parseMove(position(), word);
        if (!move)
            return failure(fill(Text::tr("Move %1: %2"), position().moveNumber(), move.error().message));
        play(*move);
    }
    return {};
}

void GameLine::truncate(std::size_t plies)
{
    while (moves_.size() > plies) {
        moves_.pop_back();
        positions_.pop_back();
    }
    if (draw_ && draw_->ply > plies)
        draw_.reset();
}

int GameLine::occurrences() const
{
    // Nothing from before a capture or a pawn move can come again.
    const auto since =
        std::span(positions_).last(std::min(positions_.size(), toSize(position().halfmoveClock()) + 1));
    return toInt(std::ranges::count(since, position().key(), &Position::key));
}

GameStatus GameLine::status() const
{
    const Position &last = position();
    if (legalMoves(last).empty())
        return last.inCheck() ? GameStatus::Checkmate : GameStatus::Stalemate;
    if (last.hasInsufficientMaterial())
        return GameStatus::InsufficientMaterial;
    if (occurrences() >= 3)
        return GameStatus::Repetition;
    return last.halfmoveClock() >= fiftyMovesInPlies ? GameStatus::FiftyMoves : GameStatus::Ongoing;
}

} // namespace lab::chess
