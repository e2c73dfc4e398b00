#include "ui/export/slide_painter.h"

#include "core/base/text.h"
#include "core/io/report.h"
#include "ui/paint/drawing.h"
#include "ui/paint/painter_registry.h"
#include "ui/paint/theme.h"
#include "ui/views/aside_painter.h"
#include "ui/views/tree/tree_painter.h"

#include <QGuiApplication>

#include <cmath>

namespace lab {
namespace {

constexpr qreal slideMargin = 24;
constexpr qreal slideHeaderHeight = 46;
constexpr qreal slideCountHeight = 58;
constexpr qreal treeLegendHeight = 34;

QFont slideFont()
{
    QFont font = sizedFont(QGuiApplication::font(), 18);
    // Coloured fringes suit one screen only, and would use up a GIF's palette.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

Legend slideTreeLegend(const Algorithm &algorithm)
{
    if (!algorithm.backsUp())
        return searchLegend(algorithm);
    Legend legend{{"▲ MAX"},
                  {"▼ MIN"},
                  legendEntry(Marker::Current),
                  legendEntry(Marker::OnStack),
                  legendEntry(Marker::Visited),
                  legendEntry(Marker::Solution)};
    legend.back().label = Text::tr("best line");
    if (algorithm.does(Trait::CutsOff))
        legend.push_back(crossEntry(Text::tr("cut off")));
    return legend;
}

} // namespace

SlidePainter::SlidePainter(Slides slides)
    : slides_(std::move(slides)),
      board_(painterOf(slides_.setup->puzzle())),
      countKinds_(countKindsOf(slides_.run->job().algorithm)),
      font_(slideFont()),
      zoom_(std::min(slides_.size.width() / 960.0, slides_.size.height() / 720.0)),
      page_({}, QSizeF(slides_.size) / zoom_),
      regions_(regionsBelow())
{
    if (slides_.aside != Aside::Nothing) {
        regions_.aside =
            regions_.picture.adjusted(regions_.picture.width() * (1 - shareOf(slides_.aside)), 0, 0, 0);
        regions_.picture.setRight(regions_.aside.left() - (slideMargin / 2));
    }
    if (slides_.view == Slides::View::Tree) {
        std::vector<StepIndex> steps;
        std::ranges::transform(slides_.storyboard.shots, std::back_inserter(steps), &Shot::step);
        tree_.emplace(slides_.run, std::move(steps), regions_.picture.adjusted(0, 0, 0, -treeLegendHeight));
        return;
    }
    // The words go wherever they leave the board larger.
    if (slides_.aside == Aside::Nothing &&
        boardView(regionsBeside().picture).scale > boardView(regions_.picture).scale)
        regions_ = regionsBeside();
    view_ = boardView(regions_.picture);
}

Picture SlidePainter::frame(std::size_t index)
{
    const auto paint = [this, index](QPainter &painter) {
        const Shot &shot = slides_.storyboard.shots.at(index);
        painter.fillRect(QRect({}, slides_.size), theme().paper);
        painter.scale(zoom_, zoom_);
        painter.setFont(font_);
        painter.save();
        if (tree_)
            paintTreeOf(painter, tree_->at(shot.step));
        else
            board_.paintPage(painter, sceneOf(shot), view_, regions_.picture);
        painter.restore();
        if (slides_.aside != Aside::Nothing)
            paintAside(painter, regions_.aside, {slides_.aside, Moment(*slides_.run, shot.step)});
        paintHeader(painter, index);
        paintSentence(painter, sentenceOf(*slides_.run, shot));
        paintCounts(painter, Moment(*slides_.run, shot.step).counts());
    };
    return {slides_.size, paint, 1};
}

Scene SlidePainter::sceneOf(const Shot &shot) const
{
    return {.setup = slides_.setup.get(),
            .algorithm = &slides_.run->job().algorithm,
            .moment = Moment(*slides_.run, shot.step),
            .replay = shot.played,
            .searchOnly = true};
}

SlidePainter::Regions SlidePainter::regionsBeside() const
{
    constexpr int columns = 3;
    const qreal width = page_.width() * 0.33;
    const QRectF body = page_.adjusted(slideMargin / 2, slideHeaderHeight + 8, -slideMargin, -8);
    const qreal rows = std::ceil(static_cast<qreal>(countKinds_.size()) / columns);
    const QRectF side(body.right() - width, body.top() + slideMargin, width,
                      body.height() - (2 * slideMargin));
    const QRectF counts = side.adjusted(0, side.height() - (rows * (slideCountHeight + 10)), 0, 0);
    return {body.adjusted(0, 0, -width - slideMargin, 0),
            side.adjusted(0, 0, 0, -counts.height() - slideMargin), counts, columns};
}

SlidePainter::Regions SlidePainter::regionsBelow() const
{
    constexpr qreal sentenceHeight = 70;
    const QRectF counts(slideMargin, page_.bottom() - slideCountHeight - 8, page_.width() - (2 * slideMargin),
                        slideCountHeight);
    const QRectF sentence(counts.left(), counts.top() - sentenceHeight, counts.width(), sentenceHeight);
    return {QRectF(QPointF(slideMargin / 2, slideHeaderHeight + 8),
                   QPointF(page_.right() - (slideMargin / 2), sentence.top() - 4)),
            sentence, counts, toInt(countKinds_.size())};
}

Viewport SlidePainter::boardView(const QRectF &picture) const
{
    const Scene plain{
        .setup = slides_.setup.get(), .algorithm = &slides_.run->job().algorithm, .searchOnly = true};
    return board_.fit(plain, board_.boardArea(plain, picture, font_), font_);
}

void SlidePainter::paintHeader(QPainter &painter, std::size_t index) const
{
    const std::vector<Shot> &shots = slides_.storyboard.shots;
    const QRectF line(slideMargin, 0, page_.width() - (2 * slideMargin), slideHeaderHeight);
    const qreal room = line.width() - slideMargin -
                       QFontMetricsF(font_).horizontalAdvance(positionOf(*slides_.run, shots.back()));
    painter.setPen(theme().muted);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, positionOf(*slides_.run, shots[index]));
    const QFont bold = sizedFont(font_, emOf(font_), true);
    painter.setFont(bold);
    painter.setPen(theme().ink);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(bold).elidedText(slides_.title(), Qt::ElideMiddle, room));

    QRectF bar(line.left(), line.bottom() - 2, line.width(), 2);
    painter.fillRect(bar, theme().line);
    bar.setWidth(bar.width() * static_cast<qreal>(index + 1) / static_cast<qreal>(shots.size()));
    painter.fillRect(bar, theme().accent);
}

void SlidePainter::paintTreeOf(QPainter &painter, const SteadyTree::Framed &tree) const
{
    const auto &[layout, view] = tree;
    painter.setClipRect(view.area);
    paintTree(painter, layout, view);
    painter.setClipping(false);
    painter.setFont(sizedFont(font_, 16));
    drawLegend(painter, slideTreeLegend(slides_.run->job().algorithm),
               QRectF(view.area.bottomLeft(), regions_.picture.bottomRight()).translated(0, 4));
}

void SlidePainter::paintSentence(QPainter &painter, const QString &sentence) const
{
    const QRectF &box = regions_.sentence;
    const bool isBeside = box.left() > regions_.picture.right();
    QTextOption flow(isBeside ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter);
    flow.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // One size for all frames, except for a sentence that would not fit.
    for (int pixels = isBeside ? 28 : 24; pixels >= 10; pixels -= 2) {
        painter.setFont(sizedFont(font_, pixels));
        if (painter.boundingRect(box, sentence, flow).height() <= box.height())
            break;
    }
    painter.setPen(theme().ink);
    painter.drawText(box, sentence, flow);
}

void SlidePainter::paintCounts(QPainter &painter, const Counts &counts) const
{
    const QRectF &box = regions_.counts;
    const int columns = regions_.countColumns;
    const qreal width = std::min(box.width() / columns, 170.0);
    const qreal left = box.center().x() - (width * columns / 2);
    int index = 0;
    for (const CountKind &kind : countKinds_) {
        const int row = index / columns;
        const QRectF cell(left + ((index % columns) * width) + 4, box.top() + (row * (slideCountHeight + 10)),
                          width - 8, 34);
        drawFitted(painter, cell, grouped(counts.*kind.member), 28, theme().ink, true);
        drawFitted(painter, cell.adjusted(0, 34, 0, 22), kind.label, 16, theme().muted);
        ++index;
    }
}

} // namespace lab
