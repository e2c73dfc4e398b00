#include "core/puzzles/chess/engine/evaluation.h"

#include "core/puzzles/chess/engine/endgames.h"
#include "core/puzzles/chess/engine/side_features.h"

namespace lab::chess::fast {
namespace {

Weight whitesLead(const Position &position)
{
    SideFeatures<Colour::White> white(position);
    SideFeatures<Colour::Black> black(position);
    const Coverage &ofWhite = white.addPieces();
    const Coverage &ofBlack = black.addPieces();
    white.addRest(ofBlack);
    black.addRest(ofWhite);
    return {white.sum().middlegame - black.sum().middlegame, white.sum().endgame - black.sum().endgame};
}

int blendedEvaluation(const Position &position)
{
    const Weight lead = whitesLead(position);
    const int phase = phaseOf(position);
    int forWhite = ((lead.middlegame * phase) + (lead.endgame * (fullPhase - phase))) / fullPhase;
    const Colour leader = forWhite > 0 ? Colour::White : Colour::Black;
    if (!hasSeveral(position.pieces(opponentOf(leader))) && forceOf(position, leader) >= 5)
        forWhite += matingDrive(position, leader) * (forWhite > 0 ? 1 : -1);
    forWhite = forWhite * winningChances(position, leader) / fullChances;
    return position.sideToMove() == Colour::White ? forWhite : -forWhite;
}

LAB_WITH_BIT_INSTRUCTIONS int quickBlendedEvaluation(const Position &position)
{
    return blendedEvaluation(position);
}

} // namespace

int evaluate(const Position &position, Instructions instructions)
{
    return instructions == Instructions::Portable ? blendedEvaluation(position)
                                                  : quickBlendedEvaluation(position);
}

} // namespace lab::chess::fast
