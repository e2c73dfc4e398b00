#pragma once

#include "core/model/description.h"

#include <QPainter>

namespace lab {

/// Where a line of an algorithm's code stands in `area`.
QRectF codeRowOf(const Description &algorithm, std::size_t line, const QRectF &area, const QFont &font);
/// The code as large as fits, with one line lit; or the summary of an algorithm that has none.
void paintCode(QPainter &painter, const QRectF &area, const Description &algorithm,
               std::optional<std::size_t> lit);

} // namespace lab
