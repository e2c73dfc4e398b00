#pragma once

#include "core/puzzles/chess/engine/geometry.h"
#include "core/puzzles/chess/engine/weights.h"
#include "core/puzzles/chess/rules/position.h"

#include <algorithm>

namespace lab::chess::fast {

/// The squares that one side attacks.
struct Coverage {
    std::array<Bitboard, 6> byKind{};
    Bitboard once = 0;
    Bitboard twice = 0;

    Bitboard by(PieceKind kind) const { return byKind[indexOf(kind)]; }
    void add(PieceKind kind, Bitboard squares)
    {
        byKind[indexOf(kind)] |= squares;
        twice |= once & squares;
        once |= squares;
    }
};

/// Adds up the weights of what one side has for and against it.
template <Colour Us>
class SideFeatures {
public:
    explicit SideFeatures(const Position &position)
        : position_(position),

          pawns_(position.pieces(Us, Pawn)),
          enemyPawns_(position.pieces(them, Pawn)),
          enemyKing_(position.kingOf(them))
    {
        coverage_.add(Pawn, pawnAttacks(Us, pawns_));
        coverage_.add(King, kingAttacks(position.kingOf(Us)));
    }

    /// Comes first for both sides, since it finds their coverage.
    const Coverage &addPieces()
    {
        const int attackers = addKind<Knight>() + addKind<Bishop>() + addKind<Rook>() + addKind<Queen>();
        const std::size_t withQueen = position_.pieces(Us, Queen) != 0 ? 1 : 0;
        add(weights.kingAttackers[withQueen][static_cast<std::size_t>(std::min(attackers, 4))]);
        addPiecePlaces();
        return coverage_;
    }

    void addRest(const Coverage &enemy)
    {
        addPawns(enemy);
        addKingShelter();
        addKingAttack(enemy);
        addThreats(enemy);
        add(weights.tempo, position_.sideToMove() == Us ? 1 : 0);
    }

    Weight sum() const { return sum_; }

private:
    using enum PieceKind;
    static constexpr Colour them = opponentOf(Us);

    static std::size_t ownRank(Square square) { return indexOf(seenBy(Us, square)) / 8; }

    void add(Weight weight, int times = 1)
    {
        sum_.middlegame += weight.middlegame * times;
        sum_.endgame += weight.endgame * times;
    }

    void addEach(Weight weight, Bitboard squares) { add(weight, countOf(squares)); }

    void addPlace(PieceKind kind, Square square)
    {
        const std::size_t file = indexOf(square) % 8;
        add(weights.material[indexOf(kind)]);
        add(weights.onRank[indexOf(kind)][ownRank(square)]);
        add(weights.onFile[indexOf(kind)][std::min(file, 7 - file)]);
    }

    /// Returns how many of them attack near the enemy king.
    template <PieceKind Kind>
    int addKind()
    {
        const Bitboard stuckPawns = pawns_ & advanced(them, position_.occupied());
        const Bitboard safe = ~(pawnAttacks(them, enemyPawns_) | stuckPawns | position_.pieces(Us, King));
        const Bitboard kingZone = kingAttacks(enemyKing_) | advanced(them, kingAttacks(enemyKing_));
        // A piece lends its force to a queen, or to a like rook, that stands before it.
        const Bitboard blockers = position_.occupied() & ~position_.pieces(Us, Queen) &
                                  ~(Kind == Rook ? position_.pieces(Us, Rook) : 0);
        int attackers = 0;
        for (const Square square : SquaresOf(position_.pieces(Us, Kind))) {
            const Bitboard attacks = attacksOf({Us, Kind}, square, blockers);
            const auto freedom = static_cast<std::size_t>(countOf(attacks & safe));
            coverage_.add(Kind, attacks);
            addPlace(Kind, square);
            add(weights.mobility[indexOf(Kind) - 1][Kind == Queen ? freedom / 2 : freedom]);
            addEach(weights.kingZoneAttack[indexOf(Kind)], attacks & kingZone & safe);
            attackers += (attacks & kingZone & safe) != 0 ? 1 : 0;
        }
        return attackers;
    }

    void addPiecePlaces()
    {
        const Bitboard bishops = position_.pieces(Us, Bishop);
        const Bitboard knights = position_.pieces(Us, Knight);
        add(weights.bishopPair, (bishops & darkSquares) != 0 && (bishops & ~darkSquares) != 0 ? 1 : 0);
        for (const Bitboard shade : {darkSquares, ~darkSquares})
            addEach(weights.pawnOnBishopsColour, (bishops & shade) != 0 ? pawns_ & shade : 0);
        const Bitboard outposts = (rankBits(Us, 3) | rankBits(Us, 4) | rankBits(Us, 5)) & coverage_.by(Pawn) &
                                  ~filledForward(them, pawnAttacks(them, enemyPawns_));
        addEach(weights.knightOutpost, knights & outposts);
        addEach(weights.minorBehindPawn, (knights | bishops) & advanced(them, pawns_ | enemyPawns_));

        const Bitboard freeRooks = position_.pieces(Us, Rook) & ~filledForward(them, pawns_);
        addEach(weights.rookOnOpenFile, freeRooks & ~filledForward(them, enemyPawns_));
        addEach(weights.rookOnHalfOpenFile, freeRooks & filledForward(them, enemyPawns_));
    }

    void addPawns(const Coverage &enemy)
    {
        const Bitboard ahead = filledForward(Us, pawns_);
        const Bitboard behind = filledForward(them, advanced(them, pawns_));
        const Bitboard isolated = pawns_ & ~beside(ahead | behind);
        addEach(weights.doubledPawn, pawns_ & behind);
        addEach(weights.isolatedPawn, isolated);
        addEach(weights.backwardPawn, pawns_ & ~isolated & ~beside(ahead) & advanced(them, enemy.by(Pawn)));
        for (const Square square : SquaresOf(pawns_))
            addPlace(Pawn, square);
        for (const Square square : SquaresOf(pawns_ & coverage_.by(Pawn)))
            add(weights.defendedPawn[ownRank(square)]);
        for (const Square square : SquaresOf(pawns_ & beside(pawns_)))
            add(weights.pawnsAbreast[ownRank(square)]);
        const Bitboard opposed = filledForward(them, enemyPawns_ | enemy.by(Pawn));
        for (const Square square : SquaresOf(pawns_ & ~opposed & ~behind))
            addPasser(square, enemy);
    }

    void addPasser(Square square, const Coverage &enemy)
    {
        const std::size_t rank = ownRank(square);
        const Square next = stepped(square, pawnStep(Us));
        const Bitboard path = filledForward(Us, bitOf(next));
        const Bitboard hindered = position_.pieces(them) | (enemy.once & ~coverage_.once);
        add(weights.passedPawn[rank]);
        add(weights.passerMayAdvance[rank], contains(hindered | position_.occupied(), next) ? 0 : 1);
        add(weights.passerHasSafePath[rank], (path & (hindered | enemy.once)) == 0 ? 1 : 0);
        add(weights.passerFromOwnKing[rank], kingSteps(position_.kingOf(Us), next));
        add(weights.passerFromEnemyKing[rank], kingSteps(enemyKing_, next));
        if (hasSeveral(position_.pieces(them) ^ enemyPawns_) || (path & position_.occupied()) != 0)
            return;
        const int headStart = position_.sideToMove() == them ? 1 : 0;
        if (kingSteps(enemyKing_, firstOf(path & rankBits(Us, 7))) - headStart > std::min(countOf(path), 5))
            add(weights.unstoppablePasser);
    }

    void addKingShelter()
    {
        const Square king = position_.kingOf(Us);
        addPlace(King, king);
        const auto nearestRank = [](Bitboard pawns) -> std::size_t {
            const int fromOwnSide = Us == Colour::White ? std::countr_zero(pawns) : std::countl_zero(pawns);
            return static_cast<std::size_t>(fromOwnSide / 8) % 8;
        };
        const Bitboard notBehind = filledForward(Us, rankBits(rankOf(king)));
        const int middle = std::clamp(fileOf(king), 1, 6);
        for (int file = middle - 1; file <= middle + 1; ++file) {
            add(weights.shelter[nearestRank(pawns_ & notBehind & fileBits(file))]);
            add(weights.storm[nearestRank(enemyPawns_ & notBehind & fileBits(file))]);
        }
    }

    void addKingAttack(const Coverage &enemy)
    {
        const Bitboard weak = coverage_.once & enemy.by(King) & ~enemy.twice;
        const Bitboard safe = ~position_.pieces(Us) & (~enemy.once | (weak & coverage_.twice));
        const Bitboard diagonal = bishopAttacks(enemyKing_, position_.occupied());
        const Bitboard straight = rookAttacks(enemyKing_, position_.occupied());
        const auto addChecks = [&](PieceKind kind, Bitboard from) {
            add(weights.safeCheck[indexOf(kind)], std::min(countOf(from & safe & coverage_.by(kind)), 2));
        };
        addChecks(Knight, knightAttacks(enemyKing_));
        addChecks(Bishop, diagonal);
        addChecks(Rook, straight);
        addChecks(Queen, diagonal | straight);
        addEach(weights.weakKingSquare, weak);
    }

    void addThreats(const Coverage &enemy)
    {
        const Bitboard pieces = position_.pieces(them) & ~enemyPawns_ & ~bitOf(enemyKing_);
        const Bitboard targets = pieces | (enemyPawns_ & ~enemy.by(Pawn));
        const auto addVictims = [&](const WeightRow<6> &byVictim, Bitboard attacks) {
            for (const Square square : SquaresOf(attacks & targets))
                add(byVictim[indexOf(position_.kindAt(square))]);
        };
        addVictims(weights.threatByPawn, coverage_.by(Pawn) & pieces);
        addVictims(weights.threatByMinor, coverage_.by(Knight) | coverage_.by(Bishop));
        addVictims(weights.threatByRook, coverage_.by(Rook));
        addEach(weights.hangingPiece, targets & coverage_.once & ~enemy.once);
        const Bitboard safePushes =
            advanced(Us, pawns_) & ~position_.occupied() & ~enemy.by(Pawn) & (coverage_.once | ~enemy.once);
        addEach(weights.pawnPushThreat, pawnAttacks(Us, safePushes) & pieces);
    }

    const Position &position_;
    Weight sum_;
    Bitboard pawns_;
    Bitboard enemyPawns_;
    Square enemyKing_;
    Coverage coverage_;
};

} // namespace lab::chess::fast
