#include "ui/boards/tree/game_tree_geometry.h"

#include <QLineF>

namespace lab {
namespace {

/// For the words MAX and MIN at the left.
constexpr qreal levelCaptionEms = 3;

/// Large text in a low area would cover the level below, and the leaves' names would be cut off.
qreal fittedEm(const QRectF &area, qreal em)
{
    return std::min(em, std::max(13.0, area.height() / 22));
}

qreal fittedLevelHeight(const FlatTree &tree, const QRectF &area, qreal em)
{
    return std::min(area.height() / (tree.height() + 0.9), 11 * em);
}

} // namespace

GameTreeGeometry::GameTreeGeometry(const FlatTree &tree, const Viewport &view, qreal em)
    : tree_(tree),
      view_(view),
      em_(fittedEm(view.area, em)),
      levelHeight_(fittedLevelHeight(tree, view.area, em_))
{
    const qreal spread = std::min(view.scale, 4 * em_);
    const bool overflows = spread > levelHeight_;
    levelHeight_ = std::max(levelHeight_, spread);
    top_ = view.area.center().y() - (levelHeight_ * tree.height() / 2) -
           (overflows ? view.centre.y() * view.scale : 0);
}

Viewport GameTreeGeometry::fit(const FlatTree &tree, const QRectF &area, qreal em)
{
    em = fittedEm(area, em);
    const qreal leaves = tree[{}].leafCount;
    const qreal level = fittedLevelHeight(tree, area, em);
    const qreal scale =
        std::min((area.width() - ((levelCaptionEms + 1.5) * em)) / leaves, level < 4 * em ? level : 9 * em);
    return {area, {(leaves / 2) - ((levelCaptionEms - 1.5) * em / 2 / scale), 0}, scale};
}

std::pair<qreal, qreal> GameTreeGeometry::spanOf(Place place) const
{
    return {xOf(tree_[place].firstLeaf), xOf(tree_[place].firstLeaf + tree_[place].leafCount)};
}

QPointF GameTreeGeometry::centreOf(Place place) const
{
    const auto [left, right] = spanOf(place);
    return {(left + right) / 2, yOf(tree_[place].level)};
}

qreal GameTreeGeometry::radiusOf(Place place) const
{
    const FlatTree::Entry &node = tree_[place];
    const qreal usual = (node.isLeaf() ? 1.35 : 2) * em_;
    return std::min({usual, spacing() * node.leafCount * 0.43, levelHeight_ * (node.isLeaf() ? 0.24 : 0.3)});
}

std::optional<Place> GameTreeGeometry::nodeAt(QPointF point) const
{
    for (std::uint32_t index = 0; index < tree_.size(); ++index) {
        if (QLineF(point, centreOf(Place{index})).length() <= (radiusOf(Place{index}) * 1.15) + 1)
            return Place{index};
    }
    return std::nullopt;
}

} // namespace lab
