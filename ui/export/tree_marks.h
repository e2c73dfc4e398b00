#pragma once

#include "ui/views/tree/tree_layout.h"

// What the DOT and TikZ writers share.
namespace lab {

/// How a marker is drawn, in terms that both languages have.
struct MarkerLook {
    enum class Line : std::uint8_t { None, Solid, Dashed, Dotted, Double };

    /// The name of its style.
    QString name;
    QColor fill;
    QColor outline;
    Line line = Line::None;
    bool isBoxy = false;
    bool isBold = false;
};

MarkerLook markerLook(Marker marker);

QColor branchColour();
/// Of the path to the current node, or of the solution once that is found.
QColor pathColour(const TreeLayout &layout);
bool endsPathBranch(const TreeItem &item);

QString treeDot(const TreeLayout &layout, const QString &title);
QString treeTikz(const TreeLayout &layout, const QString &title);

} // namespace lab
