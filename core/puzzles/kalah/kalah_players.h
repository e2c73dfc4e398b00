#pragma once

#include "core/families/game/match_setup.h"
#include "core/puzzles/kalah/endings.h"

namespace lab {

/// Who plays a seat.
struct KalahPlayer {
    enum class Kind : std::uint8_t { Human, Greedy, BestChance, Search, Perfect };
    static constexpr int deepestSearch = 30;

    Kind kind = Kind::Human;
    /// For a search.
    int depth = 0;

    bool operator==(const KalahPlayer &) const = default;
};

/// The most seeds in the store now; of equal moves, one that gives an extra turn.
House greedyHouse(const KalahBoard &board);

/// The house with the highest share of won endings; the first of equals.
House bestChanceHouse(const std::vector<Endings> &byHouse);

/// For the board's mover, by house; empty for an empty house.
struct HouseOdds {
    /// The share of endings that are won, from 0 to 1.
    std::vector<std::optional<double>> shares;
    std::vector<std::optional<int>> values;
    bool sharesAreExact = true;
    bool valuesAreExact = true;
};

/// Exact if that can be done in the time, and otherwise estimated. The game must not be over.
HouseOdds oddsOf(const KalahBoard &board, std::chrono::milliseconds time, const StopFlag &stop);

struct ThinkingRules {
    std::chrono::milliseconds time{};
    /// Whether to give up once the loss is proved.
    bool resigns = false;
};

/// The game must not be over.
Decision decideKalah(const KalahBoard &board, KalahPlayer player, ThinkingRules rules,
                     const Supervisor &supervisor);

/// To a searching player's own depth; for any other, to the end if the time allows.
Ranking rankHouses(const KalahBoard &board, KalahPlayer player, std::chrono::milliseconds time,
                   const Supervisor &supervisor);

/// "+4", "0" or "-2".
QString marginText(Cost margin);
/// "43%". It is "0%" or "100%" only when it is exactly that.
QString percentText(double share, int decimals = 0);

} // namespace lab
