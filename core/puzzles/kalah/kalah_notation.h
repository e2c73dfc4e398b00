#pragma once

#include "core/base/result.h"
#include "core/puzzles/kalah/kalah_board.h"

#include <vector>

namespace lab {

/// Reads "4,4,4,0/4,4,4,0" as South's houses and store, then North's.
Result<KalahBoard> parseKalahBoard(const QString &text);
QString kalahBoardText(const KalahBoard &board);
Result<> checkSeedLimits(const KalahBoard &board);

/// The same position with the two rows changed round.
KalahBoard withSeatsSwapped(KalahBoard board);

/// Reads house numbers such as "3 6 1". Whether they can be played is for the caller to find.
Result<std::vector<House>> parseHouses(const QString &text);
QString housesText(const std::vector<House> &houses);

QString seatName(Seat seat);

} // namespace lab
