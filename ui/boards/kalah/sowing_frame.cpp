#include "ui/boards/kalah/sowing_frame.h"

#include <algorithm>

namespace lab {
namespace {
constexpr double gatheringBeats = 3;
} // namespace

SowingFrame::SowingFrame(const KalahBoard &before, std::optional<House> house, double phase)
    : lying(before), after(before)
{
    double beat = gatheringBeats;
    if (house) {
        const Sowing move = after.sow(*house);
        sowing = move;
        beat = phase * beats();
        isSown = beat >= move.seeds;
        lying.setSeeds(move.from, 0);
        Pit hand = move.from;
        const int dropped = std::min(static_cast<int>(beat), move.seeds);
        for (int seed = 0; seed < dropped; ++seed) {
            hand = before.after(hand);
            lying.setSeeds(hand, lying.seedsIn(hand) + 1);
        }
        if (!isSown) {
            flights.push_back({hand, before.after(hand), move.seeds - dropped, beat - dropped});
            return;
        }
        beat -= move.seeds;
        if (move.captured > 0) {
            for (const Pit pit : {move.last, before.opposite(move.last)})
                lift(pit, before.storeOf(before.mover), beat / gatheringBeats);
            beat -= gatheringBeats;
        }
    }
    for (Pit pit = 0; pit < after.pitCount() && after.isOver() && beat > 0; ++pit) {
        if (!after.isStore(pit))
            lift(pit, after.storeOf(after.ownerOf(pit)), beat / gatheringBeats);
    }
}

double SowingFrame::beats() const
{
    if (!sowing)
        return 0;
    return sowing->seeds + (sowing->captured > 0 ? gatheringBeats : 0) +
           (after.isOver() ? gatheringBeats : 0);
}

void SowingFrame::lift(Pit from, Pit to, double progress)
{
    // The seeds lie still for the first third, so that it can be seen what is taken.
    const double flown = (progress * 1.5) - 0.5;
    const int seeds = lying.seedsIn(from);
    if (flown <= 0 || seeds == 0)
        return;
    lying.setSeeds(from, 0);
    if (flown < 1)
        flights.push_back({from, to, seeds, flown});
    else
        lying.setSeeds(to, lying.seedsIn(to) + seeds);
}

} // namespace lab
