#pragma once

#include "core/formats/markup.h"

#include <QStringList>

#include <vector>

namespace lab {

/// A table of any length, written a row at a time. In LaTeX it is a whole document, whose table runs over
/// as many pages as it needs and repeats its headings on each.
struct MarkupTable {
    struct Column {
        QString heading;
        bool isNumber = false;
        /// In characters, for LaTeX. The last column takes whatever room is left.
        qsizetype width = 0;
    };

    Markup markup = Markup::Markdown;
    QString title;
    std::vector<Column> columns;

    /// Widens the columns to hold a row.
    void makeRoomFor(const QStringList &cells);

    /// These take plain text. The heading and a row come without their last line end.
    QString heading() const;
    QString row(const QStringList &cells) const;
    QString ending() const;
};

} // namespace lab
