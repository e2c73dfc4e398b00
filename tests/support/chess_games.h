#pragma once

#include "core/base/random.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/game_line.h"
#include "core/puzzles/chess/rules/moves.h"

namespace lab::chess {

/// The same position with the colours exchanged and the ranks reversed.
inline Position mirrored(const Position &position)
{
    Diagram mirror{.sideToMove = opponentOf(position.sideToMove()),
                   .halfmoveClock = position.halfmoveClock(),
                   .moveNumber = position.moveNumber()};
    for (const Colour colour : colours) {
        for (const Square square : SquaresOf(position.pieces(colour)))
            mirror.pieces[indexOf(seenBy(Colour::Black, square))] =
                Piece{opponentOf(colour), position.kindAt(square)};
        for (const Wing wing : wings)
            if (position.castling().has(colour, wing))
                mirror.castling.grant(opponentOf(colour), wing);
    }
    if (const std::optional<Square> passed = position.enPassant())
        mirror.enPassant = seenBy(Colour::Black, *passed);
    return Position(mirror);
}

} // namespace lab::chess

namespace lab::test {

constexpr const char *startFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// A well-known position with castling, pins, en passant and promotions all close at hand.
constexpr const char *kiwipeteFen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline chess::GameLine chessGame(const QString &fen, const QString &moves = {})
{
    chess::GameLine game(chess::parseFen(fen).value());
    if (const Result<> played = game.play(moves); !played)
        qFatal("%s", qPrintable(played.error().message));
    return game;
}

/// Every position of some random games, the same ones each time.
inline std::vector<chess::Position> randomChessPositions(int games)
{
    Random random(1);
    std::vector<chess::Position> positions;
    for (int number = 0; number < games; ++number) {
        chess::GameLine game = chessGame(number % 2 == 0 ? kiwipeteFen : startFen);
        while (game.moves().size() < 200 && game.status() == chess::GameStatus::Ongoing) {
            const chess::MoveList moves = chess::legalMovesInBoardOrder(game.position());
            game.play(moves[random.below(moves.size())]);
        }
        positions.insert(positions.end(), game.positions().begin(), game.positions().end());
    }
    return positions;
}

} // namespace lab::test
