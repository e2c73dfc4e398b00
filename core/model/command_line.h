#pragma once

#include "core/model/puzzle.h"

#include <iosfwd>

namespace lab {

/// A file of many problems, which `solve` answers in turn.
struct Batch {
    struct Problem {
        int line = 0;
        /// What the report calls it.
        QString label;
        /// Written after the options of the command line, in this order.
        Assignments changes;
    };

    struct File {
        QString path;
        QString text;
        /// A longer list is refused.
        std::size_t mostProblems = 0;
    };

    /// Without its dashes. A puzzle with no option `file` takes --file for it too.
    QString flag;
    QString help;
    /// The name of the labels in JSON and CSV.
    QString field;
    /// The options that it takes the place of, which cannot be given with it.
    QStringList rivals;
    /// `base` has the options of the command line, and is not yet checked as a whole.
    std::function<Result<std::vector<Problem>>(const File &, const Setup &base)> read;
    /// Options that the file itself names, such as the map that it is about. Asked only if the command line
    /// has no board of its own: no example, lab file, run code, or option that reshapes.
    std::function<Result<Assignments>(const File &)> implies;
    /// Whether the first problem's algorithms do for all. Listing them may take longer than solving one.
    bool isUniform = false;
};

/// A command that lets another program use the puzzle's solver.
struct Protocol {
    using LineWriter = std::function<void(const QString &)>;

    QString command;
    QString help;
    /// Returns when the input ends or tells it to.
    std::function<void(std::istream &, const LineWriter &)> serve;
};

/// What a puzzle adds to the command line besides its options.
struct CommandLine {
    /// For the program's help, each without the program's name.
    QStringList samples;
    std::optional<Batch> batch;
    std::optional<Protocol> protocol;
};

inline CommandLine commandLineOf(const Puzzle &puzzle)
{
    return puzzle.commandLine == nullptr ? CommandLine() : puzzle.commandLine();
}

} // namespace lab
