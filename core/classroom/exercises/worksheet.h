#pragma once

#include "core/classroom/exercises/class_list.h"
#include "core/classroom/exercises/exercise_kind.h"

#include <array>

namespace lab::exercises {

/// A text for each Part; empty for one that is not asked, or not answered.
struct Answers {
    std::array<QString, partCount> texts;

    QString &operator[](Part part) { return texts.at(static_cast<std::size_t>(part)); }
    const QString &operator[](Part part) const { return texts.at(static_cast<std::size_t>(part)); }
    bool operator==(const Answers &) const = default;
};

/// One student's page.
struct Exercise {
    /// Such as "KQTX-17". It tells equal names apart, and no spreadsheet takes it for a number or a date.
    QString code;
    Student student;
    Assignments options;
    SetupPtr setup;
    Answers key;
};

/// Which path a page asks for.
enum class PathRule : std::uint8_t {
    /// The one that the search finds.
    Found,
    /// Any that is as short or as cheap, where the algorithm promises that. The pages of version 1 say so.
    AnyBest,
};

struct Worksheet {
    /// One that has worksheets.
    const Puzzle *puzzle = nullptr;
    Algorithm algorithm;
    std::uint64_t seed = 1;
    std::vector<Part> parts;
    std::vector<Exercise> exercises;
    PathRule paths = PathRule::Found;

    ExerciseQuestion question(Part part) const { return puzzle->worksheets().question(part); }
    Job jobOf(const Exercise &exercise) const;
    /// How many different answers the first part has. It is fewer than the pages only if there are no more.
    std::size_t differentAnswers() const;
};

struct WorksheetOrder {
    const Puzzle *puzzle = nullptr;
    /// Empty for the puzzle's default.
    QString algorithm;
    /// Whoever knows it can make the key. If empty, it is taken from the system's secure generator.
    std::optional<std::uint64_t> seed;
    std::vector<Student> students;
};

/// Empty for an empty text.
Result<std::optional<std::uint64_t>> parseSeed(const QString &text);

/// A different instance with a different answer for each student, all with about the same number of visits.
Result<Worksheet> makeWorksheet(const WorksheetOrder &order, const ExportWatch &watch = {});

/// "order", "solution" or "value".
QString fieldOf(Part part);

inline constexpr auto worksheetFileName = "worksheet.json";
inline constexpr auto pagesFileName = "worksheets.pdf";
inline constexpr auto keyPagesFileName = "key.pdf";
inline constexpr auto keySheetFileName = "key.csv";
inline constexpr auto blankSheetFileName = "answers.csv";
/// All five.
QStringList worksheetFileNames();

/// Holds the instances themselves, so that marking never depends on how a release draws them.
QByteArray worksheetJson(const Worksheet &worksheet);
Result<Worksheet> parseWorksheet(const QString &text);
Result<Worksheet> readWorksheetFile(const QString &path);

} // namespace lab::exercises
