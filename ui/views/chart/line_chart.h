#pragma once

#include <QPainter>

#include <cstdint>
#include <optional>
#include <vector>

namespace lab {

/// Counts against a whole number, a line for each series. Lines differ in marker and dash as well as in
/// colour.
struct LineChart {
    enum class Scale : std::uint8_t { Automatic, Linear, Logarithmic };

    struct Point {
        int x = 0;
        std::uint64_t count = 0;
        /// A lower bound is hollow, has an arrow upwards, and is reached by a dotted line.
        bool exact = true;
    };

    struct Line {
        QString title;
        /// Picks its look, which it keeps when other lines are left out.
        std::size_t style = 0;
        std::vector<Point> points;
    };

    QString xLabel;
    QString yLabel;
    /// What a lower bound means. Shown below the chart, if there is one in it.
    QString boundNote;
    int firstX = 0;
    int lastX = 1;
    Scale scale = Scale::Automatic;
    std::vector<Line> lines;

    /// By itself, when the small counts would otherwise vanish beside the large ones.
    bool isLogarithmic() const;
    void paint(QPainter &painter, const QRectF &area) const;
    /// The points under the pointer, as a line of text each.
    QStringList readingsAt(QPointF pointer, const QRectF &area, const QFont &font) const;
};

/// A piece of a line with its marker, for a legend.
void paintLineSample(QPainter &painter, const QRectF &box, std::size_t style);

} // namespace lab
