#pragma once

#include "core/run/run.h"

namespace lab::exercises {

inline constexpr qsizetype longestTraceText = 200'000;
inline constexpr qsizetype mostWrittenVisits = 5'000;

/// One item of a student's list.
struct WrittenVisit {
    enum class Kind : std::uint8_t {
        Known,
        /// Names nothing in this puzzle.
        Unknown,
        /// Well written, but against the rules, such as the sowing of an empty house.
        Impossible,
    };

    QString text;
    Kind kind = Kind::Known;
    /// In a game, the moves from the root. Otherwise the one place.
    std::vector<Place> line;
    /// Unless it is known.
    QString fault;
    /// What is written beside it, such as its cost.
    QStringList remarks;
};

using WrittenVisits = std::vector<WrittenVisit>;

/// For the puzzles whose places have names: graph, knight, queens and game tree.
WrittenVisits readPlaceNames(const Setup &setup, const QString &text);

/// For any puzzle. The run settles which position a game's move belongs to, where no line leads up to it.
WrittenVisits readVisits(const Run &run, const QString &text);

/// A node as WrittenVisit::line gives it.
std::vector<Place> lineOfNode(const Run &run, NodeId node);

/// One more move of a game, after `line`.
WrittenVisit readGameMove(const Setup &setup, std::vector<Place> line, const QString &word);

/// A game's moves with the blanks taken out of each: "d3 x c4" is one move of chess.
QString withMovesClosedUp(const Setup &setup, const QString &text);

/// "start", "root" and the like, in either language.
bool isWordForRoot(const QString &word);

} // namespace lab::exercises
