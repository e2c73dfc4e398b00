#pragma once

#include "core/model/option.h"
#include "core/model/text_export.h"

namespace lab {

/// A worked example.
struct Example {
    /// As typed after --example.
    QString name;
    QString title;
    QString algorithm;
    Assignments options;
};

/// A kind of puzzle. Its parts are functions so that their texts come in the language of the moment.
struct Puzzle {
    /// As typed on the command line.
    const char *name;
    QString (*title)();
    /// A set-up with every option at its default, not yet checked.
    std::unique_ptr<Setup> (*blank)();
    /// In the order in which they are applied.
    std::vector<Option> (*options)();
    /// The first is what the tab opens on.
    std::vector<Example> (*examples)();
    std::vector<TextExport> (*exports)() = [] { return std::vector<TextExport>(); };
};

/// A set-up with the algorithm chosen for it.
struct Document {
    SetupPtr setup;
    QString algorithm;
};

/// The search settings and then the puzzle's own options.
std::vector<Option> allOptions(const Puzzle &puzzle);

/// A copy of `base` with the given options changed, not yet checked as a whole.
Result<std::unique_ptr<Setup>> drafted(const Setup &base, const Assignments &changes);

/// A checked copy of `base` with the given options changed.
Result<SetupPtr> edited(const Setup &base, const Assignments &changes);

/// The options that, given to a blank set-up, make this one again.
Assignments storedOptions(const Setup &setup);

Result<Document> openExample(const Puzzle &puzzle, const QString &name);
Document firstExample(const Puzzle &puzzle);

} // namespace lab
