#pragma once

#include "core/puzzles/chess/rules/position.h"

#include <QString>

// The teaching evaluation. Each term is White's points minus Black's, whoever is to move. It knows
// nothing of mate or draws, which are for the search to see.
namespace lab::chess {

enum class Term : std::uint8_t { Material, Mobility, KingSafety, Centre, PawnStructure, KingTropism };

inline constexpr std::array allTerms{Term::Material, Term::Mobility,      Term::KingSafety,
                                     Term::Centre,   Term::PawnStructure, Term::KingTropism};

/// "king_safety": the name in JSON.
QString fieldOf(Term term);
QString titleOf(Term term);
/// One sentence on what the term counts.
QString helpOf(Term term);

template <class Value>
struct ByTerm {
    std::array<Value, allTerms.size()> values{};

    constexpr Value &operator[](Term term) { return values[indexOf(term)]; }
    constexpr const Value &operator[](Term term) const { return values[indexOf(term)]; }
    bool operator==(const ByTerm &) const = default;
};

/// Before weighting; material is in pawns.
using TermValues = ByTerm<int>;

/// Centipawns for each point of a term.
struct Weights : ByTerm<int> {
    bool operator==(const Weights &) const = default;
};

inline constexpr Weights defaultWeights{{{100, 2, 4, 6, 6, 1}}};
/// A weight runs from 0 to this: far enough for any one term to spoil the play.
inline constexpr Weights largestWeights{{{200, 30, 60, 60, 60, 20}}};

/// From a1 to h8. What is good for White is positive.
using SquareShares = std::array<int, squareCount>;

TermValues termsOf(const Position &position);

/// Each term's points on the squares of the pieces that earn them. They add up to the term.
ByTerm<SquareShares> sharesOf(const Position &position);

/// In centipawns, for White.
int weightedSum(const TermValues &terms, const Weights &weights);

inline int evaluate(const Position &position, const Weights &weights)
{
    return weightedSum(termsOf(position), weights);
}

} // namespace lab::chess
