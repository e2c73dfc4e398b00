#pragma once

#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/board_painter.h"

namespace lab {

/// The colour of a whole square, where there is no room for a marker.
QColor flatColour(Marker marker);

/// Paints what a search has made of a grid's squares, its path, and the move that it tries.
class GridSearch {
public:
    struct Mark {
        Marker marker;
        TreeNode node;
    };

    /// Below this side, in pixels, a square is only a dot of colour.
    static constexpr qreal distantSide = 3;

    /// The scene and the grid must outlive it. Squares whose marker is `unmarked` count as not reached.
    GridSearch(const Scene &scene, const SquareGrid &grid, Marker unmarked = Marker::Unseen);

    /// Null for the set-up alone.
    const Moment *moment() const { return moment_; }
    bool hidesSums() const { return scene_.hidesSums; }
    /// Whether a node is being worked on.
    bool isWorking() const;
    std::optional<TreeNode> nodeOn(Square square) const;
    std::optional<Mark> markOn(Square square) const;

    /// The squares of the solution as far as it is played, or else the last `most` on the way to the current
    /// node.
    std::vector<Square> route(std::size_t most) const;
    /// Where the search or the replay stands, on its way from where it stood; at first, on `start`.
    QPointF travellerFrom(Square start) const;

    /// The chequers, with the squares that are reached in their flat colours.
    void paintFlat(QPainter &painter) const;
    /// An arrow that stays `clearance` sides away from the squares' centres. A move that is skipped gets a
    /// cross, `corner` sides up and to the right.
    void paintAttempt(QPainter &painter, qreal clearance, qreal corner) const;

private:
    const Scene &scene_;
    const SquareGrid &grid_;
    const Moment *moment_;
    Marker unmarked_;
    /// The search's places, which may go round the squares more than once.
    std::size_t places_;
};

} // namespace lab
