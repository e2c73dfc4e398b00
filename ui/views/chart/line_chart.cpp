#include "ui/views/chart/line_chart.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/views/chart/ticks.h"

#include <QPainterPath>

#include <array>
#include <cmath>

namespace lab {
namespace {

QColor lineColour(std::size_t style)
{
    const std::array colours{theme().waiting, theme().pruned,  theme().solution,
                             theme().ink,     theme().current, theme().backward};
    return colours.at(style % colours.size());
}

/// Of ten lines, two that share a marker or a colour differ in their dashes.
QPen linePen(std::size_t style, qreal em)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
    const std::size_t dash = style + (style / 6 * 2);
    return {lineColour(style), em * 0.14, dashes.at(dash % dashes.size()), Qt::FlatCap, Qt::RoundJoin};
}

void drawLineMarker(QPainter &painter, QPointF centre, qreal radius, std::size_t style, const QColor &colour,
                    bool exact)
{
    // A regular polygon by its corners and the angle of the first; no corners for a circle.
    constexpr std::array<std::pair<int, qreal>, 5> shapes{{{0, 0}, {4, 45}, {3, 90}, {4, 90}, {3, 270}}};
    const auto [corners, angle] = shapes.at(style % shapes.size());
    if (!exact)
        drawArrow(painter, {centre, centre - QPointF(0, radius * 4.6)}, 0, roundPen(colour, radius * 0.36));
    painter.setPen(exact ? roundPen(theme().paper, radius * 0.2) : roundPen(colour, radius * 0.36));
    painter.setBrush(exact ? colour : theme().paper);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner)
        outline.append(centre + QLineF::fromPolar(radius * 1.35, angle + (360.0 * corner / corners)).p2());
    if (corners == 0)
        painter.drawEllipse(centre, radius, radius);
    else
        painter.drawPolygon(outline);
}

std::vector<LineChart::Point> allPointsOf(const LineChart &chart)
{
    std::vector<LineChart::Point> points;
    for (const LineChart::Line &line : chart.lines)
        points.insert(points.end(), line.points.begin(), line.points.end());
    return points;
}

/// Where a chart's values fall in an area.
class LinePlot {
public:
    LinePlot(const LineChart &chart, const QRectF &area, const QFont &font)
        : chart_(chart),
          area_(area),
          em_(emOf(font)),
          small_(sizedFont(font, em_ * 0.88)),
          logarithmic_(chart.isLogarithmic())
    {
        std::uint64_t largest = 4;
        for (const LineChart::Point &point : allPointsOf(chart)) {
            largest = std::max(largest, point.count);
            hasZero_ = hasZero_ || point.count == 0;
            hasBounds_ = hasBounds_ || !point.exact;
        }
        const auto step =
            static_cast<std::uint64_t>(roundStep(std::max(1.0, static_cast<double>(largest) / 6)));
        if (hasZero_ || !logarithmic_)
            ticks_.push_back(0);
        for (std::uint64_t tick = logarithmic_ ? 1 : step; ticks_.empty() || ticks_.back() < largest;
             tick = logarithmic_ ? tick * 10 : tick + step)
            ticks_.push_back(tick);
        const qreal left = QFontMetricsF(small_).horizontalAdvance(grouped(ticks_.back())) + (1.2 * em_);
        plot_ = area.adjusted(left, 3.4 * em_, -em_, -(hasBounds_ ? 5.2 : 3.4) * em_);
    }

    QPointF at(int x, std::uint64_t count) const
    {
        const qreal across = (x - chart_.firstX + 0.3) / (chart_.lastX - chart_.firstX + 0.6);
        return {plot_.left() + (plot_.width() * across),
                plot_.bottom() - (plot_.height() * heightOf(count) / heightOf(ticks_.back()))};
    }

    void paintAxes(QPainter &painter) const
    {
        painter.setFont(small_);
        for (const std::uint64_t tick : ticks_) {
            const qreal y = at(0, tick).y();
            painter.setPen(QPen(tick == ticks_.front() ? theme().muted : theme().tint(theme().line, 0.6), 1));
            painter.drawLine(QLineF(plot_.left(), y, plot_.right(), y));
            painter.setPen(theme().muted);
            painter.drawText(
                QRectF(area_.left(), y - em_, plot_.left() - area_.left() - (0.5 * em_), 2 * em_),
                Qt::AlignRight | Qt::AlignVCenter, grouped(tick));
        }
        const qreal room = QFontMetricsF(small_).horizontalAdvance(grouped(toSize(chart_.lastX))) + em_;
        const auto step = static_cast<int>(
            roundStep(std::max(1.0, (chart_.lastX - chart_.firstX) * room / std::max(plot_.width(), room))));
        for (int x = (chart_.firstX + step - 1) / step * step; x <= chart_.lastX; x += step) {
            const QPointF foot(at(x, 0).x(), plot_.bottom());
            painter.drawLine(foot, foot + QPointF(0, 0.3 * em_));
            painter.drawText(QRectF(foot.x() - room, foot.y() + (0.3 * em_), 2 * room, 1.3 * em_),
                             Qt::AlignCenter, grouped(toSize(x)));
        }
    }

    void paintCaptions(QPainter &painter) const
    {
        if (hasBounds_) {
            const QRectF note(area_.left() + (1.8 * em_), area_.bottom() - (1.7 * em_),
                              area_.width() - (2 * em_), 1.6 * em_);
            drawLineMarker(painter, {area_.left() + em_, note.bottom() - (0.4 * em_)}, em_ * 0.27, 0,
                           theme().muted, false);
            const qreal needed = QFontMetricsF(small_).horizontalAdvance(chart_.boundNote);
            painter.setFont(sizedFont(small_, emOf(small_) * std::min(1.0, 0.95 * note.width() / needed)));
            painter.setPen(theme().muted);
            painter.drawText(note, Qt::AlignVCenter, chart_.boundNote);
        }
        painter.setFont(sizedFont(small_, em_));
        painter.setPen(theme().ink);
        painter.drawText(QRectF(plot_.left(), plot_.bottom() + (1.6 * em_), plot_.width(), 1.6 * em_),
                         Qt::AlignCenter, chart_.xLabel);
        painter.drawText(QRectF(area_.left() + (0.6 * em_), area_.top(), area_.width(), 2 * em_),
                         Qt::AlignVCenter,
                         logarithmic_ ? fill(Text::tr("%1 (log scale)"), chart_.yLabel) : chart_.yLabel);
    }

    void paintStrokes(QPainter &painter, const LineChart::Line &line) const
    {
        QPainterPath measured;
        QPainterPath bounded;
        for (std::size_t index = 1; index < line.points.size(); ++index) {
            const LineChart::Point &from = line.points[index - 1];
            const LineChart::Point &to = line.points[index];
            QPainterPath &path = from.exact && to.exact ? measured : bounded;
            if (path.currentPosition() != at(from.x, from.count))
                path.moveTo(at(from.x, from.count));
            path.lineTo(at(to.x, to.count));
        }
        painter.strokePath(measured, linePen(line.style, em_));
        painter.strokePath(bounded, QPen(lineColour(line.style), em_ * 0.08, Qt::DotLine));
    }

    void paintMarkers(QPainter &painter, const LineChart::Line &line) const
    {
        for (const LineChart::Point &point : line.points) {
            // Algorithms often tie, so a marker grows to show round those that will be painted on top of it.
            const auto ties = [&](const LineChart::Line &other) {
                return other.style > line.style &&
                       std::ranges::any_of(other.points, [&](const LineChart::Point &theirs) {
                           return theirs.x == point.x && theirs.count == point.count;
                       });
            };
            const int covers = std::min(2, toInt(std::ranges::count_if(chart_.lines, ties)));
            drawLineMarker(painter, at(point.x, point.count), em_ * (0.32 + (0.22 * covers)), line.style,
                           lineColour(line.style), point.exact);
        }
    }

private:
    /// A log scale has no 0, so where one is needed it gets a line of its own, half a decade below 1.
    qreal heightOf(std::uint64_t count) const
    {
        if (!logarithmic_ || count == 0)
            return static_cast<qreal>(count);
        return std::log10(static_cast<qreal>(count)) + (hasZero_ ? 0.5 : 0);
    }

    const LineChart &chart_;
    QRectF area_;
    qreal em_;
    QFont small_;
    bool logarithmic_;
    bool hasZero_ = false;
    bool hasBounds_ = false;
    std::vector<std::uint64_t> ticks_;
    QRectF plot_;
};

} // namespace

bool LineChart::isLogarithmic() const
{
    const std::vector<Point> points = allPointsOf(*this);
    if (scale != Scale::Automatic || points.empty())
        return scale == Scale::Logarithmic;
    const auto [smallest, largest] = std::ranges::minmax(points, {}, &Point::count);
    return largest.count > 100 * std::max<std::uint64_t>(smallest.count, 1);
}

void LineChart::paint(QPainter &painter, const QRectF &area) const
{
    const LinePlot plot(*this, area, painter.font());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    plot.paintAxes(painter);
    plot.paintCaptions(painter);
    for (const Line &line : lines)
        plot.paintStrokes(painter, line);
    for (const Line &line : lines)
        plot.paintMarkers(painter, line);
    painter.restore();
}

QStringList LineChart::readingsAt(QPointF pointer, const QRectF &area, const QFont &font) const
{
    const LinePlot plot(*this, area, font);
    QStringList readings;
    for (const Line &line : lines) {
        for (const Point &point : line.points) {
            if (QLineF(pointer, plot.at(point.x, point.count)).length() < 0.7 * emOf(font))
                readings.append(
                    fill(point.exact ? Text::tr("%1 at %2: %3") : Text::tr("%1 at %2: at least %3"),
                         line.title, point.x, grouped(point.count)));
        }
    }
    return readings;
}

void paintLineSample(QPainter &painter, const QRectF &box, std::size_t style)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(linePen(style, box.height()));
    painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    drawLineMarker(painter, box.center(), box.height() * 0.32, style, lineColour(style), true);
    painter.restore();
}

} // namespace lab
