#include "core/puzzles/chess/rules/attacks.h"

namespace lab::chess {
namespace {

/// The squares in one direction, up to and including the first blocker.
constexpr Bitboard slideFrom(Square start, int fileStep, int rankStep, Bitboard blockers)
{
    Bitboard reached = 0;
    int file = fileOf(start) + fileStep;
    int rank = rankOf(start) + rankStep;
    for (; file >= 0 && file < 8 && rank >= 0 && rank < 8 && (reached & blockers) == 0;
         file += fileStep, rank += rankStep)
        reached |= bitOf(squareAt(file, rank));
    return reached;
}

constexpr Bitboard slideBothWays(Square start, int fileStep, int rankStep, Bitboard blockers = 0)
{
    return slideFrom(start, fileStep, rankStep, blockers) | slideFrom(start, -fileStep, -rankStep, blockers);
}

constexpr AttackTables::FromSquare reachOnEmptyBoard(Square square)
{
    const auto leaps = [square](int files, int ranks) {
        return slideBothWays(square, files, ranks, allSquares) |
               slideBothWays(square, -ranks, files, allSquares);
    };
    const Bitboard diagonal = slideBothWays(square, 1, 1);
    const Bitboard antidiagonal = slideBothWays(square, 1, -1);
    return {.diagonal = diagonal,
            .antidiagonal = antidiagonal,
            .knight = leaps(1, 2) | leaps(2, 1),
            .king = leaps(1, 0) | leaps(1, 1),
            .bishop = diagonal | antidiagonal,
            .rook = slideBothWays(square, 1, 0) | slideBothWays(square, 0, 1),
            .pawn = {pawnAttacks(Colour::White, bitOf(square)), pawnAttacks(Colour::Black, bitOf(square))}};
}

constexpr void fillSliderTables(AttackTables &tables)
{
    for (Bitboard inner = 0; inner < 64; ++inner) {
        const Bitboard onRank = inner << 1U;
        Bitboard onFile = 0;
        for (const Square blocker : SquaresOf(onRank))
            onFile |= bitOf(squareAt(0, fileOf(blocker)));
        for (std::size_t place = 0; place < 8; ++place) {
            tables.acrossFiles[place][inner] =
                slideBothWays(static_cast<Square>(place), 1, 0, onRank) * fileBits(0);
            tables.alongFile[place][AttackTables::blockersOnFileA(onFile)] =
                slideBothWays(static_cast<Square>(8 * place), 0, 1, onFile);
        }
    }
}

constexpr AttackTables makeAttackTables()
{
    AttackTables tables{};
    fillSliderTables(tables);
    for (const Square from : SquaresOf(allSquares)) {
        tables.from[indexOf(from)] = reachOnEmptyBoard(from);
        // These four directions lead to higher squares, the order in which a set is walked.
        for (const auto [fileStep, rankStep] : {std::array{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            Bitboard passed = 0;
            for (const Square to : SquaresOf(slideFrom(from, fileStep, rankStep, 0))) {
                tables.between[indexOf(from)][indexOf(to)] = passed;
                tables.between[indexOf(to)][indexOf(from)] = passed;
                passed |= bitOf(to);
            }
        }
    }
    return tables;
}

} // namespace

constinit const AttackTables attackTables = makeAttackTables();

} // namespace lab::chess
