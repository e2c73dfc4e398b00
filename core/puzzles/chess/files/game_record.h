#pragma once

#include "core/puzzles/chess/files/game_result.h"
#include "core/puzzles/chess/rules/game_line.h"

#include <QStringList>

#include <vector>

namespace lab::chess {

/// Reading and editing both keep to these, so the depth of any recursion over a record is bounded.
inline constexpr std::size_t deepestVariation = 100;
inline constexpr std::size_t mostPliesInLine = 20'000;
inline constexpr std::size_t mostPliesInRecord = 200'000;

struct RecordedLine;

struct RecordedMove {
    Move move = Move::null();
    /// Numeric annotation glyphs: 1 is "!", 2 is "?", and so on.
    std::vector<int> nags;
    QStringList comments;
    /// What could have been played in place of this move. None of them is empty.
    std::vector<RecordedLine> variations;

    bool isAnnotated() const;
    bool operator==(const RecordedMove &other) const;
};

struct RecordedLine {
    /// The comments before the first move.
    QStringList introduction;
    std::vector<RecordedMove> moves;
    /// The comments after a variation's closing bracket.
    QStringList afterword;

    bool operator==(const RecordedLine &) const = default;
};

struct GameTag {
    QString name;
    QString value;

    bool operator==(const GameTag &) const = default;
};

/// A game with all that a PGN file says of it.
struct GameRecord {
    /// The lines that begin with %, without it.
    QStringList escapes;
    /// As the file has them: in its order, and twice if it has them twice. A FEN tag agrees with `start`.
    std::vector<GameTag> tags;
    Position start;
    RecordedLine mainLine;
    /// What follows the moves.
    GameResult result = GameResult::Unfinished;

    /// The first of that name; empty if there is none.
    QString tag(QStringView name) const;
    void setTag(const QString &name, const QString &value);
    /// Also mends the Result tag, and drops the Termination tag if it told of another result.
    void setResult(GameResult ending);

    bool operator==(const GameRecord &) const = default;
};

/// A game without moves, with the tags that PGN asks for, all unknown.
GameRecord newGame(const Position &start = {});

GameLine mainLineOf(const GameRecord &record);
RecordedLine recordedLineOf(const GameLine &line);

/// Whether a record of this size is allowed. An error gives the limit.
Result<> checkRecordSize(std::size_t variationDepth, std::size_t pliesInLine, std::size_t pliesInRecord);

} // namespace lab::chess
