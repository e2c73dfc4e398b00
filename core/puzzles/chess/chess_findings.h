#pragma once

#include "core/puzzles/chess/chess_setup.h"

// What the chess tasks add to a report.
namespace lab {

/// The scores of the moves, and the distance of a mate.
class ChessScores final : public MoveScores {
public:
    using MoveScores::MoveScores;

    void addTo(JsonObject &json, const Setup &setup) const override;
};

/// The position, how the game stands, the moves played and the legal ones.
class ChessStatus final : public Findings {
public:
    void addTo(JsonObject &json, const Setup &setup) const override;
    QStringList lines(const Setup &setup) const override;
    QString csv(const Setup &setup) const override;
};

/// The six terms of the evaluation.
class ChessTerms final : public Findings {
public:
    void addTo(JsonObject &json, const Setup &setup) const override;
    QStringList lines(const Setup &setup) const override;
    QString csv(const Setup &setup) const override;
};

/// The game, and the best line, as PGN.
std::vector<TextExport> chessExports();

} // namespace lab
