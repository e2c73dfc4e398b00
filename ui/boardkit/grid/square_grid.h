#pragma once

#include "core/model/square.h"
#include "ui/paint/spots.h"
#include "ui/paint/viewport.h"

#include <QImage>
#include <QPainter>

#include <array>

namespace lab {

/// Where a grid's first square lies, and how its sides are labelled.
enum class Axes : std::uint8_t {
    Chessboard, ///< a1 is at the bottom left.
    Screen,     ///< 0,0 is at the top left: a square's file is its x, and its rank its y.
};

/// A board of squares in a viewport, a square being one unit.
class SquareGrid {
public:
    SquareGrid(BoardSize size, const Viewport &view, Axes axes = Axes::Chessboard);

    /// The view of the whole board with its coordinates. `extra` is more room around it, in squares.
    static Viewport fit(BoardSize size, const QRectF &area, const QFont &font, Axes axes,
                        const QMarginsF &extra = {});

    BoardSize size() const { return size_; }
    const QRectF &area() const { return view_.area; }
    /// A square's side in pixels.
    qreal side() const { return view_.scale; }
    QRectF bounds() const { return view_.map(QRectF(0, 0, size_.width, size_.height)); }
    QRectF rectOf(Square square) const { return view_.map(QRectF(square.file, rowOf(square.rank), 1, 1)); }
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    /// Places past the last square begin again at the first.
    Square squareOf(Place place) const
    {
        return size_.squareOf(static_cast<Place>(indexOf(place) % size_.area()));
    }
    QPointF centreOf(Place place) const { return centreOf(squareOf(place)); }
    /// As if the board had no edge.
    Square squareUnder(QPointF point) const;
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

    /// Paints blocks of `n` by `n` squares in `colourOf(corner, n)`, the corner being the block's top left.
    /// Only where squares are about a pixel or smaller is `n` more than 1, so that the number of calls
    /// depends on the window and not on the board.
    template <class ColourOf>
    void paintBlocks(QPainter &painter, ColourOf colourOf) const
    {
        if (first_.file > last_.file || first_.rank > last_.rank)
            return;
        const int stride = strideOn(painter);
        QImage image(((last_.file - first_.file) / stride) + 1, ((last_.rank - first_.rank) / stride) + 1,
                     QImage::Format_RGB32);
        const int top = std::min(rowOf(first_.rank), rowOf(last_.rank));
        const int columns = image.width();
        for (int row = 0; row < image.height(); ++row) {
            auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(row));
            const int rank = rowOf(top + (row * stride));
            for (int column = 0; column < columns; ++column)
                pixels[column] = colourOf(Square{first_.file + (column * stride), rank}, stride);
        }
        drawBlocks(painter, image);
    }

    /// The same, where one square can stand for its block.
    template <class ColourOf>
    void paintSquares(QPainter &painter, ColourOf colourOf) const
    {
        paintBlocks(painter, [&](Square corner, int /*side*/) { return colourOf(corner); });
    }

    void paintChequers(QPainter &painter) const;
    /// Hairlines between the squares.
    void paintRuling(QPainter &painter, const QColor &colour) const;
    /// The labels of files and ranks, at the board's edge or, when zoomed in, at the view's.
    void paintCoordinates(QPainter &painter) const;

private:
    /// A rank's row from the top, and likewise a row's rank.
    int rowOf(int rank) const { return axes_ == Axes::Screen ? rank : size_.height - 1 - rank; }
    int strideOn(const QPainter &painter) const;
    void drawBlocks(QPainter &painter, const QImage &colours) const;

    BoardSize size_;
    Viewport view_;
    Axes axes_;
    Square first_;
    Square last_;
    std::array<QRgb, 2> plain_{};
};

/// The squares that a straight stroke enters after `from`, each sharing a side with the one before.
std::vector<Square> squaresOnTheWay(Square from, Square to);

} // namespace lab
