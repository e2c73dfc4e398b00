#pragma once

#include "core/base/result.h"
#include "ui/views/tree/tree_layout.h"

// The search tree as text for other programs to draw. It has the nodes, folds and marks of its picture,
// in the colours of the theme.
namespace lab {

enum class TreeLanguage : std::uint8_t { Dot, Tikz };

/// The one that a file's extension asks for, if any.
std::optional<TreeLanguage> treeLanguageOf(const QString &path);

/// TikZ comes as a whole document for pdflatex, with the part to paste into a slide marked.
QString treeSource(const Moment &moment, TreeOptions options, TreeLanguage language);

} // namespace lab
