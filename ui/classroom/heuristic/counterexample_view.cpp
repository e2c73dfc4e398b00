#include "ui/classroom/heuristic/counterexample_view.h"

#include "core/base/text.h"
#include "core/model/puzzle.h"
#include "ui/paint/drawing.h"
#include "ui/paint/painter_registry.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

QPolygonF wayInView(const Scene &scene, const std::vector<Place> &way, const Viewport &view)
{
    const BoardPainter &board = painterOf(scene.setup->puzzle());
    QPolygonF points;
    for (const Place place : way)
        points.append(board.centreOf(scene, place, view).value_or(QPointF()));
    return points;
}

/// On a large board the whole view would make a speck of the way.
Viewport closeEnough(Viewport view, const QPolygonF &way, qreal wantedStep)
{
    const QRectF bounds = way.boundingRect();
    const qreal step = way.size() > 1 ? QLineF(way[0], way[1]).length() : view.scale * 2;
    const qreal zoom =
        std::min({wantedStep / std::max(step, 1e-3), 0.6 * view.area.width() / std::max(bounds.width(), 1e-3),
                  0.6 * view.area.height() / std::max(bounds.height(), 1e-3)});
    if (zoom > 1.5) {
        view.centre = view.unmap(bounds.center());
        view.scale *= zoom;
    }
    return view;
}

/// Stays inside `area`.
void drawCallout(QPainter &painter, QPointF centre, const QString &text, const QColor &colour,
                 const QRectF &area)
{
    const qreal em = emOf(painter.font());
    QRectF box(0, 0, QFontMetricsF(sizedFont(painter.font(), em, true)).horizontalAdvance(text) + em,
               1.6 * em);
    box.moveCenter(centre);
    box.moveLeft(std::max(area.left() + 2, std::min(box.left(), area.right() - box.width() - 2)));
    box.moveTop(std::max(area.top() + 2, std::min(box.top(), area.bottom() - box.height() - 2)));
    painter.save();
    painter.setPen(QPen(theme().paper, 1.5));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 0.4 * em, 0.4 * em);
    drawFitted(painter, box, text, em, inkOn(colour), true);
    painter.restore();
}

} // namespace

CounterexampleView::CounterexampleView()
{
    setObjectName("counterexample");
    setAccessibleName(tr("Counterexample"));
    setMinimumSize(260, 200);
}

void CounterexampleView::showExample(const SetupPtr &setup, const Counterexample &example)
{
    example_ = example;
    setAccessibleDescription(wayText(*setup, example));
    setup_ = setup->markedPlaces() > 0
                 ? edited(*setup, {{"from", setup->nameOf(example.way.front())}}).value_or(setup)
                 : setup;
    algorithm_ =
        findAlgorithm(*setup_, foremostAlgorithm(*setup_, Trait::UsesEstimate)).value_or(Algorithm());
    update();
}

QString CounterexampleView::estimateText(Cost estimate) const
{
    return "h = " + setup_->costText(estimate);
}

QString CounterexampleView::costText() const
{
    return fill(tr("cost %1"), setup_->costText(example_.cost));
}

void CounterexampleView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!setup_)
        return;
    if (setup_->markedPlaces() > 0)
        paintOnBoard(painter);
    else
        paintStates(painter);
}

void CounterexampleView::paintOnBoard(QPainter &painter) const
{
    const qreal em = emOf(font());
    const BoardPainter &board = painterOf(setup_->puzzle());
    const Scene scene{setup_.get(), &algorithm_};
    const Viewport whole = board.fit(scene, rect(), font());
    const Viewport view = closeEnough(whole, wayInView(scene, example_.way, whole), 7 * em);
    painter.save();
    board.paint(painter, scene, view);
    painter.restore();

    const QPolygonF way = wayInView(scene, example_.way, view);
    for (qsizetype index = 1; index < way.size(); ++index) {
        const QLineF move(way[index - 1], way[index]);
        drawArrow(painter, move, std::min(1.2 * em, move.length() / 5), roundPen(theme().pruned, 0.24 * em));
    }
    // Each estimate stands on the side that faces away from the other end.
    const QPointF outwards(0, way.first().y() <= way.last().y() ? -2.6 * em : 2.6 * em);
    drawCallout(painter, way.first() + outwards, estimateText(example_.firstEstimate), theme().pruned,
                rect());
    if (way.size() == 1)
        return;
    drawCallout(painter, way.last() - outwards, estimateText(example_.lastEstimate), theme().ink, rect());
    const QLineF middle(way[(way.size() / 2) - 1], way[way.size() / 2]);
    const QLineF aside = QLineF::fromPolar(1, middle.normalVector().angle());
    drawCallout(painter, middle.center() + QPointF(aside.dx() * 2.6 * em, aside.dy() * 1.6 * em), costText(),
                theme().ink, rect());
}

void CounterexampleView::paintStates(QPainter &painter) const
{
    const qreal em = emOf(font());
    const BoardPainter &board = painterOf(setup_->puzzle());
    const std::vector<Place> &way = example_.way;
    const std::shared_ptr<const States> states = setup_->states();
    const QSizeF size(width() * 0.41, std::min(width() * 0.31, height() - (6 * em)));
    const auto paintState = [&](qreal share, const AnyState &state, Cost estimate, const QColor &colour) {
        QRectF box({}, size);
        box.moveCenter({width() * share, height() / 2.0});
        painter.save();
        if (board.hasThumbnails())
            board.paintThumbnail(painter, *setup_, state, box);
        else
            drawFitted(painter, box, states->stateName(state), 2 * em, theme().ink, true);
        painter.restore();
        drawCallout(painter, {box.center().x(), box.top() - (1.4 * em)}, estimateText(estimate), colour,
                    rect());
    };
    paintState(way.size() > 1 ? 0.225 : 0.5, example_.first, example_.firstEstimate, theme().pruned);
    if (way.size() == 1)
        return;
    paintState(0.775, states->after(example_.first, example_.moves()), example_.lastEstimate, theme().ink);
    drawArrow(painter, {width() * 0.45, height() / 2.0, width() * 0.55, height() / 2.0}, 0,
              roundPen(theme().pruned, 0.24 * em));
    drawFitted(painter,
               {0, ((height() + size.height()) / 2) + (0.4 * em), static_cast<qreal>(width()), 2 * em},
               wayText(*setup_, example_) + ": " + costText(), 1.15 * em, theme().ink, true);
}

} // namespace lab
