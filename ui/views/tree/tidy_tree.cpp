#include "ui/views/tree/tidy_tree.h"

namespace lab {
namespace {

constexpr qreal siblingGap = 7;
constexpr qreal levelHeight = 54;

struct Extent {
    qreal left;
    qreal right;
};

/// A subtree's extent on each of its levels, measured from the middle of its root.
using Outline = std::vector<Extent>;

/// Sets the subtrees side by side, centred on 0, and returns their joint outline.
Outline packSiblings(const std::vector<std::size_t> &siblings, const std::vector<Outline> &outlines,
                     qreal gap, std::vector<qreal> &offsets)
{
    Outline joint;
    for (const std::size_t sibling : siblings) {
        const Outline &outline = outlines[sibling];
        qreal offset = 0;
        for (std::size_t level = 0; level < std::min(joint.size(), outline.size()); ++level)
            offset = std::max(offset, joint[level].right + gap - outline[level].left);
        for (std::size_t level = 0; level < outline.size(); ++level) {
            if (level == joint.size())
                joint.push_back({outline[level].left + offset, 0});
            joint[level].right = outline[level].right + offset;
        }
        offsets[sibling] = offset;
    }
    const qreal middle = siblings.empty() ? 0 : offsets[siblings.back()] / 2;
    for (const std::size_t sibling : siblings)
        offsets[sibling] -= middle;
    for (Extent &extent : joint)
        extent = {extent.left - middle, extent.right - middle};
    return joint;
}

} // namespace

QRectF arrangeTidily(std::vector<TreeItem> &items)
{
    std::vector<Outline> outlines(items.size());
    std::vector<qreal> offsets(items.size());
    std::vector<std::size_t> tops;
    for (std::size_t index = items.size(); index-- > 0;) {
        const TreeItem &item = items[index];
        outlines[index] = packSiblings(item.children, outlines, siblingGap, offsets);
        outlines[index].insert(outlines[index].begin(), {-item.box.width() / 2, item.box.width() / 2});
        if (!item.parent)
            tops.insert(tops.begin(), index);
    }
    packSiblings(tops, outlines, 5 * siblingGap, offsets);

    QRectF bounds;
    for (std::size_t index = 0; index < items.size(); ++index) {
        TreeItem &item = items[index];
        const QPointF above = item.parent ? items[*item.parent].box.center() : QPointF();
        item.box.moveCenter(above + QPointF(offsets[index], levelHeight));
        bounds |= item.box;
    }
    return bounds.adjusted(-14, -10, 14, 18);
}

} // namespace lab
