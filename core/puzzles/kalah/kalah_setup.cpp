#include "core/puzzles/kalah/kalah_setup.h"

#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_notation.h"

namespace lab {

void KalahSetup::startFrom(const KalahBoard &board)
{
    start = board;
    takeBackTo(0);
}

KalahBoard KalahSetup::after(std::span<const Place> line) const
{
    KalahBoard board = position();
    for (const Place move : line)
        board.sow(houseOf(board, move));
    return board;
}

std::vector<Place> KalahSetup::movesAfter(std::span<const Place> line) const
{
    const KalahBoard board = after(line);
    std::vector<Place> legal;
    for (House house = 0; house < board.houses && !board.isOver(); ++house) {
        if (board.canSow(house))
            legal.push_back(placeOfPit(board.pitOf(board.mover, house)));
    }
    return legal;
}

Result<> KalahSetup::settle()
{
    if (const Result<> fits = checkSeedLimits(start); !fits)
        return failure(fits.error().message, "board");
    positions_ = {start};
    for (const House house : moves) {
        KalahBoard board = positions_.back();
        if (board.isOver())
            return failure(fill(Text::tr("Move %1, house %2, comes after the end of the game."),
                                positions_.size(), house + 1),
                           "moves");
        if (house >= board.houses || !board.canSow(house))
            return failure(fill(Text::tr("Move %1: %2 has no seeds to sow in house %3."), positions_.size(),
                                seatName(board.mover), house + 1),
                           "moves");
        board.sow(house);
        positions_.push_back(board);
    }
    return settlePly();
}

bool KalahSetup::searchesLike(const Setup &other) const
{
    const auto &kalah = static_cast<const KalahSetup &>(other);
    // A run also supplies the game to the exports, so the moves must agree as well.
    return std::tie(task, start, moves, ply, depth, search) ==
           std::tie(kalah.task, kalah.start, kalah.moves, kalah.ply, kalah.depth, kalah.search);
}

QString KalahSetup::nameOf(Place place) const
{
    return QString::number(houseOf(start, place) + 1);
}

bool KalahSetup::isComputerAt(std::size_t played) const
{
    return playerOf(positionAt(played).mover).kind != KalahPlayer::Kind::Human;
}

bool KalahSetup::isOpponentComputer() const
{
    return playerOf(opponentOf(position().mover)).kind != KalahPlayer::Kind::Human;
}

Ranking KalahSetup::rankMoves(Place /*played*/, const Supervisor &supervisor) const
{
    return rankHouses(position(), playerOf(position().mover), thinkingTime, supervisor);
}

Place KalahSetup::moveAt(std::size_t played) const
{
    KalahBoard board = start;
    for (const House house : std::span(moves).first(played))
        board.sow(house);
    return placeOfPit(board.pitOf(board.mover, moves[played]));
}

bool KalahSetup::personHasWon() const
{
    const KalahBoard &board = position();
    const bool moverWins = board.isOver() && board.marginOf(board.mover) > 0;
    const bool isDrawn = board.isOver() && board.marginOf(board.mover) == 0;
    return isOver() && !isDrawn &&
           playerOf(moverWins ? board.mover : opponentOf(board.mover)).kind == KalahPlayer::Kind::Human;
}

QString KalahSetup::ruleOfPlay() const
{
    return Text::tr(
        "Sow a house of yours anticlockwise. End in your store to move again, or in an empty house of yours to capture. The fuller store wins.");
}

Decision KalahSetup::decide(bool asHint, const Supervisor &supervisor) const
{
    return asHint ? decideKalah(position(), {KalahPlayer::Kind::Perfect}, {thinkingTime}, supervisor)
                  : decideKalah(position(), playerOf(position().mover), {thinkingTime, computerResigns},
                                supervisor);
}

void KalahSetup::play(Place move)
{
    takeBackTo(shownPly());
    moves.push_back(houseOf(start, move));
}

void KalahSetup::takeBackTo(std::size_t played)
{
    moves.resize(played);
    ply.reset();
    resigned = false;
}

void KalahSetup::resign()
{
    takeBackTo(shownPly());
    resigned = true;
}

} // namespace lab
