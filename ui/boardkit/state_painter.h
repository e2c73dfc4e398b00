#pragma once

#include "ui/paint/board_painter.h"

namespace lab {

/// The node that a scene is about, on a board that shows one state at a time.
struct ShownNode {
    AnyState state;
    /// The move that has just led to it.
    std::optional<Move> move;
    QString name;
    Marker marker = Marker::Unseen;
    /// Whether it is a successor that is turned away.
    bool pruned = false;
    /// The number of moves from its root.
    std::size_t depth = 0;
};

ShownNode shownNodeOf(const Scene &scene);

/// A whole board from the picture of one state: a subclass writes paintThumbnail.
class StatePainter : public BoardPainter {
public:
    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override;
    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override;
    Legend legend(const Scene &scene) const override { return searchLegend(*scene.algorithm); }
    bool hasThumbnails() const override { return true; }
};

} // namespace lab
