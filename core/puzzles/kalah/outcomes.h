#pragma once

#include "core/model/text_export.h"
#include "core/puzzles/kalah/endings.h"

// The task `outcomes`: every way in which a game can end.
namespace lab {

/// The endings for the side to move, after each of its houses and in all.
class EndingCounts final : public Findings {
public:
    EndingCounts(std::vector<Endings> houses, Endings all) : byHouse(std::move(houses)), total(std::move(all))
    {
    }

    void addTo(JsonObject &json, const Setup &setup) const override;
    QStringList lines(const Setup &setup) const override;
    QString csv(const Setup &setup) const override;

    std::vector<Endings> byHouse;
    Endings total;
};

/// A part of the endings as a share from 0 to 1.
double shareOf(const BigCount &part, const Endings &endings);

/// A count with its thousands grouped, however long.
QString groupedCount(const BigCount &count);

/// `byHouse` is ignored if the game is over already.
Answer outcomesAnswer(const KalahBoard &board, std::vector<Endings> byHouse, bool complete);

/// Backtracking in its recursive form, and with a stack of its own.
std::vector<Algorithm> outcomeWalks();

/// The move sequences of all wins, of all losses and of all draws.
std::vector<TextExport> endingExports();

} // namespace lab
