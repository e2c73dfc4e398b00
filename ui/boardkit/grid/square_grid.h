#pragma once

#include "core/model/square.h"
#include "ui/paint/spots.h"
#include "ui/paint/viewport.h"

#include <QImage>
#include <QPainter>

#include <array>
#include <cmath>

namespace lab {

/// A chequered board in a viewport, a square being one unit, with rank 1 at the bottom.
class SquareGrid {
public:
    SquareGrid(BoardSize size, const Viewport &view);

    /// The view of the whole board with its coordinates. `extra` is more room around it, in squares.
    static Viewport fit(BoardSize size, const QRectF &area, const QFont &font, const QMarginsF &extra = {});

    /// A square's side in pixels.
    qreal side() const { return view_.scale; }
    QRectF bounds() const { return view_.map(QRectF(0, 0, size_.width, size_.height)); }
    QRectF rectOf(Square square) const
    {
        return view_.map(QRectF(square.file, size_.height - 1 - square.rank, 1, 1));
    }
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    QPointF centreOf(Place place) const { return centreOf(size_.squareOf(place)); }
    std::optional<Square> squareAt(QPointF point) const;
    Spots spots(Square first, const std::function<QString(Square)> &describe) const;

    /// The corners of the squares in view; `first` is beyond `last` if there are none.
    Square first() const { return first_; }
    Square last() const { return last_; }

    bool isVisible(Square square, int margin = 0) const
    {
        return square.file >= first_.file - margin && square.file <= last_.file + margin &&
               square.rank >= first_.rank - margin && square.rank <= last_.rank + margin;
    }

    template <class Use>
    void forEachVisible(Use use) const
    {
        for (int rank = first_.rank; rank <= last_.rank; ++rank) {
            for (int file = first_.file; file <= last_.file; ++file)
                use(Square{file, rank});
        }
    }

    /// The colour of an empty square. Tiny squares are all alike, since a pattern would only shimmer.
    QRgb plainColour(Square square) const
    {
        return plain_[static_cast<std::size_t>(square.file + square.rank) % 2];
    }

    /// Paints the squares in `colourOf(square)`. Where they are about a pixel or smaller, only a sample
    /// is asked for, so that the time depends on the window and not on the board.
    template <class ColourOf>
    void paintSquares(QPainter &painter, ColourOf colourOf) const
    {
        if (first_.file > last_.file || first_.rank > last_.rank)
            return;
        // Odd, or the sample would hold squares of one colour only.
        const int stride = static_cast<int>(std::ceil(1.3 / side())) | 1;
        QImage image(((last_.file - first_.file) / stride) + 1, ((last_.rank - first_.rank) / stride) + 1,
                     QImage::Format_RGB32);
        for (int row = 0; row < image.height(); ++row) {
            auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(row));
            for (int column = 0; column < image.width(); ++column)
                pixels[column] =
                    colourOf(Square{first_.file + (column * stride), last_.rank - (row * stride)});
        }
        drawSquares(painter, image);
    }

    /// File letters and rank numbers, at the board's edge or, when zoomed in, at the view's.
    void paintCoordinates(QPainter &painter) const;

private:
    void drawSquares(QPainter &painter, const QImage &colours) const;

    BoardSize size_;
    Viewport view_;
    Square first_;
    Square last_;
    std::array<QRgb, 2> plain_{};
};

} // namespace lab
