#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace lab {

enum class DecimalMark : std::uint8_t { Point, Comma };

/// Whether the text is a number in any of the notations that parseDecimal knows.
bool looksLikeNumber(const QString &text);

/// The decimal mark that some of the numbers can only have been written with, such as the comma of "2,5" or
/// "1.234,5". Empty if none shows one, or if they disagree.
std::optional<DecimalMark> evidentMark(const QStringList &numbers);

/// Reads "2.5", "2,5", "1 234,5" or "1e3". "1,234" and "1.234" could be either of two numbers: they are
/// read with `presumed` as the mark, and refused if there is none.
Result<double> parseDecimal(const QString &text, std::optional<DecimalMark> presumed);

} // namespace lab
