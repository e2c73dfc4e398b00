#include "ui/paint/board_painter.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {

std::optional<std::span<const Place>> Scene::solution() const
{
    const Outcome *ending = moment ? moment->ending() : nullptr;
    if (ending == nullptr || !ending->answer.moves)
        return std::nullopt;
    const std::span<const Place> moves = *ending->answer.moves;
    return moves.first(std::min(replay.value_or(moves.size()), moves.size()));
}

namespace {
QFont legendFont(const QFont &font)
{
    return sizedFont(font, emOf(font) * 0.9);
}
} // namespace

QRectF BoardPainter::boardArea(const Scene &scene, const QRectF &page, const QFont &font) const
{
    if (scene.byHand)
        return page;
    return page.adjusted(0, 0, 0,
                         -legendHeight(legend(scene), legendFont(font), page.width() - emOf(font)) -
                             (emOf(font) * 0.2));
}

void BoardPainter::paintPage(QPainter &painter, const Scene &scene, const Viewport &view,
                             const QRectF &page) const
{
    painter.fillRect(page, theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setClipRect(view.area);
    paint(painter, scene, view);
    painter.restore();
    if (scene.byHand)
        return;
    const qreal margin = emOf(painter.font()) / 2;
    painter.save();
    painter.setFont(legendFont(painter.font()));
    drawLegend(painter, legend(scene),
               QRectF(view.area.bottomLeft(), page.bottomRight()).adjusted(margin, 0, -margin, 0));
    painter.restore();
}

} // namespace lab
