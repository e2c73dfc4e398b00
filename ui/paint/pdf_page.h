#pragma once

#include <QPdfWriter>

namespace lab {

inline constexpr int pictureDpi = 96;

/// Gives a PDF pages that a picture of this size fills exactly.
inline void fitPageToPicture(QPdfWriter &pdf, QSize size)
{
    pdf.setCreator("Puzzle Lab");
    pdf.setResolution(pictureDpi);
    pdf.setPageLayout({QPageSize(QSizeF(size) / pictureDpi, QPageSize::Inch, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
}

} // namespace lab
