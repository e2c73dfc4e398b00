#pragma once

#include "core/model/text_export.h"

namespace lab {

/// Fails if the ending of a text's file promises a format other than the `fitting` ones, such as "csv".
/// An ending that promises nothing, such as .txt or .log, fits any text.
Result<> checkEnding(const QString &path, const QStringList &fitting);

/// The format that a file's ending asks for: JSON, CSV, or else text.
Result<TextFormat> textFormatOf(const QString &path);

/// The same for a puzzle's own text, which may have a file type of its own.
Result<TextFormat> textFormatOf(const QString &path, const TextExport &text);

} // namespace lab
