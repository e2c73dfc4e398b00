#pragma once

#include "core/puzzles/tiles/tiles_setup.h"
#include "ui/paint/board_painter.h"

namespace lab::tiles {

/// The board at a step, beside its goal and the figures that decide its fate.
class TilesPainter final : public BoardPainter {
public:
    /// Tiles on their way from one board to another.
    struct Motion {
        Board from;
        Board to;
        qreal phase = 1;
    };

    /// What the user's hand does, in place of the step's own move.
    std::optional<Motion> hand;
    /// The cell that is to be swapped, and how far it has been dragged, in the picture's units.
    std::optional<Cell> picked;
    QPointF dragged;

    static Board boardIn(const Scene &scene);
    /// In the picture's units.
    static QRectF boxOf(Shape shape, Cell cell);
    /// What the badge on a cell says, in words; empty if it has none.
    static QString badgeMeaning(const Scene &scene, Cell cell);

    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override;
    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override;
    Legend legend(const Scene &scene) const override;
    bool hasThumbnails() const override { return true; }
    void paintThumbnail(QPainter &painter, const Setup &setup, const AnyState &state,
                        const QRectF &box) const override;
    std::vector<ExtraPicture> extraPictures() const override;
};

const BoardPainter &tilesPainter();

} // namespace lab::tiles
