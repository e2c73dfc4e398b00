#include "core/puzzles/chess/evaluation.h"

#include "core/base/instructions.h"
#include "core/base/text.h"

#include <algorithm>
#include <cstdlib>

namespace lab::chess {
namespace {

/// The search wants sums and the window wants squares. Both come from one scorer, so they agree.
struct TermTally {
    TermValues terms;

    void add(Term term, Square /*square*/, int points) { terms[term] += points; }
    void addEach(Term term, Bitboard squares, int points) { terms[term] += countOf(squares) * points; }
};

struct ShareTally {
    ByTerm<SquareShares> shares;

    void add(Term term, Square square, int points) { shares[term][indexOf(square)] += points; }
    void addEach(Term term, Bitboard squares, int points)
    {
        for (const Square square : SquaresOf(squares))
            add(term, square, points);
    }
};

/// Scores one side. Both colours share the code, which makes the evaluation symmetric.
template <Colour Us, class Tally>
class SideScorer {
public:
    SideScorer(const Position &position, Tally &tally) : position_(position), tally_(tally) {}

    void score()
    {
        scorePawnActivity();
        scorePawnStructure();
        scorePieces<PieceKind::Knight>();
        scorePieces<PieceKind::Bishop>();
        scorePieces<PieceKind::Rook>();
        scorePieces<PieceKind::Queen>();
        scoreKing();
    }

private:
    static constexpr Colour them = opponentOf(Us);
    static constexpr int sign = Us == Colour::White ? 1 : -1;
    /// d4 to e5, and c3 to f6.
    static constexpr Bitboard centre = (fileBits(3) | fileBits(4)) & (rankBits(3) | rankBits(4));
    static constexpr Bitboard wideCentre = beside(centre | (centre << 8U) | (centre >> 8U));

    // By kind of piece, from the pawn to the king.
    static constexpr std::array worthInPawns{1, 3, 3, 5, 9, 0};
    static constexpr std::array pointsPerStepCloser{0, 2, 1, 1, 2, 12};

    void add(Term term, Square square, int points) { tally_.add(term, square, sign * points); }
    void addEach(Term term, Bitboard squares, int points) { tally_.addEach(term, squares, sign * points); }
    Bitboard ours(PieceKind kind) const { return position_.pieces(Us, kind); }

    /// All the squares before these, as `colour` moves.
    static constexpr Bitboard aheadOf(Colour colour, Bitboard squares)
    {
        for (const unsigned shift : {8U, 16U, 32U})
            squares |= colour == Colour::White ? squares << shift : squares >> shift;
        return advanced(colour, squares);
    }

    /// Our pawns that attack one of `targets`, once for each way of capturing.
    void addPawnAttacks(Term term, Bitboard targets)
    {
        const Bitboard behind = advanced(them, targets);
        addEach(term, ours(PieceKind::Pawn) & towardsFileA(behind), 1);
        addEach(term, ours(PieceKind::Pawn) & towardsFileH(behind), 1);
    }

    void scorePawnActivity()
    {
        const Bitboard pawns = ours(PieceKind::Pawn);
        const Bitboard unblocked = advanced(them, ~position_.occupied());
        addEach(Term::Material, pawns, worthInPawns[indexOf(PieceKind::Pawn)]);
        addEach(Term::Mobility, pawns & unblocked, 1);
        addEach(Term::Mobility, pawns & rankBits(Us, 1) & unblocked & advanced(them, unblocked), 1);
        addPawnAttacks(Term::Mobility, position_.pieces(them));
        addEach(Term::Centre, pawns & centre, 2);
        addPawnAttacks(Term::Centre, centre);
        addPawnAttacks(Term::KingSafety, aroundTheirKing_);
    }

    void scorePawnStructure()
    {
        static constexpr std::array passedByRank{0, 1, 1, 2, 4, 7, 12, 0};
        const Bitboard pawns = ours(PieceKind::Pawn);
        const Bitboard behindOurs = aheadOf(them, pawns);
        const Bitboard ourFiles = pawns | behindOurs | aheadOf(Us, pawns);
        const Bitboard beforeTheirs = aheadOf(them, position_.pieces(them, PieceKind::Pawn));
        addEach(Term::PawnStructure, pawns & behindOurs, -2);
        addEach(Term::PawnStructure, pawns & ~beside(ourFiles), -2);
        for (const Square passed : SquaresOf(pawns & ~(behindOurs | beforeTheirs | beside(beforeTheirs))))
            add(Term::PawnStructure, passed, passedByRank[toSize(rankOf(seenBy(Us, passed)))]);
    }

    template <PieceKind Kind>
    void scorePieces()
    {
        for (const Square square : SquaresOf(ours(Kind))) {
            const Bitboard attacks = attacksOf({Us, Kind}, square, position_.occupied());
            add(Term::Material, square, worthInPawns[indexOf(Kind)]);
            add(Term::Mobility, square, countOf(attacks & ~position_.pieces(Us)));
            // A danger to their king counts for us.
            add(Term::KingSafety, square, countOf(attacks & aroundTheirKing_));
            addTropism(Kind, square);
            // A queen that came out early for the centre would only be chased about.
            if constexpr (Kind != PieceKind::Queen)
                add(Term::Centre, square, countOf(attacks & centre));
        }
        if constexpr (Kind == PieceKind::Knight || Kind == PieceKind::Bishop) {
            addEach(Term::Centre, ours(Kind) & wideCentre, 1);
            addEach(Term::Centre, ours(Kind) & centre, 1);
        }
    }

    void addTropism(PieceKind kind, Square square)
    {
        const int distance = kingSteps(square, theirKing_);
        add(Term::KingTropism, square, (7 - distance) * pointsPerStepCloser[indexOf(kind)]);
    }

    Bitboard officersOf(Colour colour) const
    {
        return position_.pieces(colour) &
               ~(position_.pieces(PieceKind::Pawn) | position_.pieces(PieceKind::King));
    }

    void scoreKing()
    {
        const Square king = position_.kingOf(Us);
        add(Term::Mobility, king, countOf(kingAttacks(king) & ~position_.pieces(Us)));
        if (position_.pieces(them, PieceKind::Queen) != 0 || countOf(officersOf(them)) > 3) {
            scoreShelter(king);
            return;
        }
        // With little left to fear, the king belongs in the middle, and helps to mate a lone king.
        const auto fromEdge = [](int line) { return std::min(line, 7 - line); };
        add(Term::Centre, king, fromEdge(fileOf(king)) + fromEdge(rankOf(king)));
        if (officersOf(them) == 0 && officersOf(Us) != 0)
            addTropism(PieceKind::King, king);
    }

    void scoreShelter(Square king)
    {
        static constexpr std::array placeByFile{2, 3, 2, 0, 0, 0, 3, 2};
        const int place = placeByFile[toSize(fileOf(king))];
        add(Term::KingSafety, king, place - (3 * std::min(rankOf(seenBy(Us, king)), 3)));
        // A shield in the middle would keep the centre pawns at home.
        if (place == 0)
            return;
        const Bitboard shield = advanced(Us, bitOf(king) | beside(bitOf(king)));
        addEach(Term::KingSafety, ours(PieceKind::Pawn) & shield, 2);
        addEach(Term::KingSafety, ours(PieceKind::Pawn) & advanced(Us, shield), 1);
    }

    const Position &position_;
    Tally &tally_;
    Square theirKing_ = position_.kingOf(them);
    Bitboard aroundTheirKing_ = kingAttacks(theirKing_);
};

template <class Tally>
Tally tallyOf(const Position &position)
{
    Tally tally;
    SideScorer<Colour::White, Tally>(position, tally).score();
    SideScorer<Colour::Black, Tally>(position, tally).score();
    return tally;
}

LAB_WITH_BIT_INSTRUCTIONS TermValues termsByBitInstructions(const Position &position)
{
    return tallyOf<TermTally>(position).terms;
}

} // namespace

QString fieldOf(Term term)
{
    constexpr std::array fields{"material", "mobility",       "king_safety",
                                "centre",   "pawn_structure", "king_tropism"};
    return fields.at(indexOf(term));
}

QString titleOf(Term term)
{
    switch (term) {
    case Term::Material: return Text::tr("Material");
    case Term::Mobility: return Text::tr("Mobility");
    case Term::KingSafety: return Text::tr("King safety");
    case Term::Centre: return Text::tr("Centre");
    case Term::PawnStructure: return Text::tr("Pawn structure");
    case Term::KingTropism: break;
    }
    return Text::tr("King tropism");
}

QString helpOf(Term term)
{
    switch (term) {
    case Term::Material: return Text::tr("A queen counts 9, a rook 5, a bishop or knight 3 and a pawn 1.");
    case Term::Mobility:
        return Text::tr("A point for each move available, with no regard to checks, castling or en passant.");
    case Term::KingSafety:
        return Text::tr(
            "A king gains by a place on the wing behind its pawns, and loses by each attack on a square next to it.");
    case Term::Centre:
        return Text::tr(
            "Points for standing in the centre and for attacking d4, e4, d5 and e5; the queen earns none, and the king only in the endgame.");
    case Term::PawnStructure:
        return Text::tr(
            "A doubled or isolated pawn loses 2 points, and a passed pawn gains from 1 to 12 as it advances.");
    case Term::KingTropism: break;
    }
    return Text::tr(
        "Pieces gain by each step closer to the enemy king: the queen and knights above all, and the king once the enemy has only pawns.");
}

TermValues termsOf(const Position &position)
{
    static const bool quick = fastestInstructions() == Instructions::BitManipulation;
    return quick ? termsByBitInstructions(position) : tallyOf<TermTally>(position).terms;
}

ByTerm<SquareShares> sharesOf(const Position &position)
{
    return tallyOf<ShareTally>(position).shares;
}

int weightedSum(const TermValues &terms, const Weights &weights)
{
    int sum = 0;
    for (const Term term : allTerms)
        sum += terms[term] * weights[term];
    return sum;
}

} // namespace lab::chess
