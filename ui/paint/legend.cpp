#include "ui/paint/legend.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

struct LegendLine {
    std::vector<std::pair<const LegendEntry *, qreal>> entries;
    qreal width = 0;
};

constexpr qreal legendLineEms = 1.7;
constexpr qreal legendGapEms = 0.85;

std::vector<LegendLine> wrapLegend(const Legend &legend, const QFont &font, qreal width)
{
    const qreal em = emOf(font);
    std::vector<LegendLine> lines;
    for (const LegendEntry &entry : legend) {
        const qreal needed = QFontMetricsF(font).horizontalAdvance(entry.label) +
                             (em * (legendGapEms + (entry.drawSample ? 1.4 : 0)));
        if (lines.empty() || lines.back().width + needed > width + (em * legendGapEms))
            lines.emplace_back();
        lines.back().entries.emplace_back(&entry, lines.back().width);
        lines.back().width += needed;
    }
    return lines;
}

} // namespace

LegendEntry legendEntry(Marker marker)
{
    return {meaningOf(marker),
            [marker](QPainter &painter, const QRectF &box) { drawMarker(painter, box, marker); }};
}

LegendEntry crossEntry(const QString &label)
{
    return {label, [](QPainter &painter, const QRectF &box) {
                drawCross(painter, box.center(), box.height() * 0.32, theme().pruned);
            }};
}

LegendEntry pieceEntry(const QString &label, Piece piece, const QColor &fill)
{
    return {label, [piece, fill](QPainter &painter, const QRectF &box) {
                drawPiece(painter, box.adjusted(-2, -2, 2, 2), piece, fill);
            }};
}

LegendEntry goalEntry()
{
    return pieceEntry(Text::tr("goal"), Piece::Flag, theme().solution);
}

Legend searchLegend(const Algorithm &algorithm)
{
    if (!algorithm.hasSteps())
        return {legendEntry(Marker::Solution)};
    Legend legend{legendEntry(Marker::Current),
                  legendEntry(algorithm.discipline == Discipline::Stack ? Marker::OnStack : Marker::Waiting),
                  legendEntry(Marker::Visited)};
    if (algorithm.does(Trait::FromBothEnds))
        legend.push_back(legendEntry(Marker::VisitedBackward));
    if (algorithm.does(Trait::Kills))
        legend.push_back(legendEntry(Marker::Discarded));
    legend.push_back(crossEntry(Text::tr("pruned")));
    legend.push_back(legendEntry(Marker::Solution));
    return legend;
}

qreal legendHeight(const Legend &legend, const QFont &font, qreal width)
{
    return static_cast<qreal>(wrapLegend(legend, font, width).size()) * emOf(font) * legendLineEms;
}

void drawLegend(QPainter &painter, const Legend &legend, const QRectF &area)
{
    const qreal em = emOf(painter.font());
    qreal top = area.top();
    for (const LegendLine &line : wrapLegend(legend, painter.font(), area.width())) {
        for (const auto &[entry, offset] : line.entries) {
            QRectF cell(area.center().x() - ((line.width - (em * legendGapEms)) / 2) + offset, top,
                        line.width, em * legendLineEms);
            if (entry->drawSample) {
                entry->drawSample(painter,
                                  squareAround({cell.left() + (em * 0.55), cell.center().y()}, em * 0.52));
                cell.setLeft(cell.left() + (em * 1.4));
            }
            painter.setPen(theme().muted);
            painter.drawText(cell, Qt::AlignVCenter | Qt::TextSingleLine, entry->label);
        }
        top += em * legendLineEms;
    }
}

} // namespace lab
