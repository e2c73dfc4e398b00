#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace lab {

/// The languages in which a table is pasted into notes and slides.
enum class Markup : std::uint8_t { Markdown, Latex };

/// The one that a file's extension asks for, if any.
std::optional<Markup> markupOf(const QString &path);

/// Text on one line that Markdown shows as it is, in a table's cell too.
QString markdownText(const QString &text);

/// The same for pdflatex, in plain ASCII and for any font encoding. It needs no package but amssymb.
/// A character that LaTeX's standard fonts lack is shown as its code point, such as [U+6771].
QString latexText(const QString &text);

} // namespace lab
