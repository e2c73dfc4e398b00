#pragma once

#include "core/puzzles/tree/flat_tree.h"
#include "ui/paint/viewport.h"

namespace lab {

/// Where a game tree's nodes stand. Zooming spreads the leaves; the levels spread only once they must.
class GameTreeGeometry {
public:
    GameTreeGeometry(const FlatTree &tree, const Viewport &view, qreal em);

    static Viewport fit(const FlatTree &tree, const QRectF &area, qreal em);

    /// The room of one leaf, in pixels.
    qreal spacing() const { return view_.scale; }
    qreal levelHeight() const { return levelHeight_; }
    /// The size of its text, which is less than asked for if the area is low.
    qreal em() const { return em_; }
    qreal yOf(int level) const { return top_ + (level * levelHeight_); }
    QPointF centreOf(Place place) const;
    /// The left and right ends of the leaves below a node.
    std::pair<qreal, qreal> spanOf(Place place) const;
    qreal radiusOf(Place place) const;
    std::optional<Place> nodeAt(QPointF point) const;

private:
    qreal xOf(qreal leaf) const { return view_.map(QPointF(leaf, 0)).x(); }

    const FlatTree &tree_;
    Viewport view_;
    qreal em_;
    qreal levelHeight_;
    qreal top_;
};

} // namespace lab
