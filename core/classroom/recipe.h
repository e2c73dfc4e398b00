#pragma once

#include "core/model/puzzle.h"

namespace lab {

/// The fewest words that make a document again. Run codes and lessons are written in them.
struct Recipe {
    QString puzzle;
    /// The worked example that the options change. Empty for a blank set-up.
    QString example;
    /// Empty for the example's own, or the puzzle's first.
    QString algorithm;
    Assignments options;
};

/// Keeps only the options that are needed, and names an example where that saves a long text.
Recipe recipeOf(const Document &document);

/// Refuses options that are never stored, so a recipe cannot read files. An error names the option.
Result<Document> followRecipe(const Recipe &recipe);

} // namespace lab
