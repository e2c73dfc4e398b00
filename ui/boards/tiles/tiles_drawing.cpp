#include "ui/boards/tiles/tiles_drawing.h"

#include "core/puzzles/tiles/tiles_setup.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

namespace lab::tiles {
namespace {

QRectF unitTrayOf(Shape shape)
{
    constexpr qreal rim = 0.07;
    return QRectF(0, 0, shape.width, shape.height).adjusted(-rim, -rim, rim, rim);
}

} // namespace

QRectF cellIn(const QRectF &area, Shape shape, Cell cell)
{
    return Viewport::fitting(unitTrayOf(shape), area).map(QRectF(shape.column(cell), shape.row(cell), 1, 1));
}

QRectF trayIn(const QRectF &area, Shape shape)
{
    return Viewport::fitting(unitTrayOf(shape), area).map(unitTrayOf(shape));
}

void drawTray(QPainter &painter, const QRectF &tray, qreal cellSide)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tint(theme().visited, 0.34));
    painter.drawRoundedRect(tray, cellSide * 0.18, cellSide * 0.18);
}

void drawTile(QPainter &painter, const QRectF &cell, const QString &number, const TileLook &look)
{
    const qreal side = cell.width();
    const QRectF face = squareAround(cell.center(), side * 0.455);
    const QColor hue = look.hue.value_or(look.atHome ? theme().solution : theme().visited);
    const QColor fill = look.atHome ? hue : theme().tint(hue, look.hue ? 0.2 : 0.0);
    painter.setPen(look.stressed ? QPen(theme().current, side * 0.07) : QPen(hue, side * 0.022));
    painter.setBrush(fill);
    painter.drawRoundedRect(face, side * 0.11, side * 0.11);
    // The smaller a tile, the more of it its number needs.
    const qreal share = std::clamp(0.72 - (side / 220), 0.46, 0.66);
    drawFitted(painter, face, number, side * share, look.atHome ? inkOn(fill) : theme().ink, true);
}

void drawBadge(QPainter &painter, const QRectF &box, const QString &text, const QColor &colour)
{
    painter.setPen(QPen(theme().paper, box.height() * 0.07));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    drawFitted(painter, box, text, box.height() * 0.7, inkOn(colour), true);
}

void drawSmallBoard(QPainter &painter, const QRectF &area, const Board &board, const Board &goal,
                    std::optional<Cell> stressed)
{
    drawTray(painter, trayIn(area, board.shape()), cellIn(area, board.shape(), 0).width());
    for (Cell cell = 0; cell < board.cells(); ++cell) {
        if (cell != board.blank())
            drawTile(painter, cellIn(area, board.shape(), cell), QString::number(board[cell]),
                     {.atHome = board[cell] == goal[cell], .stressed = cell == stressed});
    }
}

Result<Picture> solutionStrip(const Run &run)
{
    constexpr std::size_t mostMoves = 199;
    const std::optional<Outcome> &outcome = run.outcome();
    if (!outcome || !outcome->answer.moves)
        return failure(Text::tr("This run has no solution to draw."));
    const std::vector<Move> &moves = *outcome->answer.moves;
    if (moves.size() > mostMoves)
        return failure(fill(Text::tr("The solution has %1 moves, and the limit for a strip is %2."),
                            grouped(moves.size()), mostMoves));

    const int boards = toInt(moves.size()) + 1;
    const int columns = boards > 30 ? 10 : 5;
    constexpr QSize frame(170, 200);
    const QRect page(0, 0, (columns * frame.width()) + 20,
                     60 + (frame.height() * ((boards + columns - 1) / columns)));
    return Picture{page.size(), [=, posed = run.job().setup](QPainter &painter) {
                       const auto &setup = static_cast<const TilesSetup &>(*posed);
                       painter.fillRect(page, theme().paper);
                       painter.setRenderHint(QPainter::Antialiasing);
                       drawFitted(painter, QRectF(20, 10, page.width() - 40, 30), setup.statement(), 17,
                                  theme().muted);
                       Board board = setup.start();
                       QString title = Text::tr("Start");
                       std::optional<Cell> moved;
                       for (int index = 0; index < boards; ++index) {
                           if (index > 0) {
                               const Direction direction = directionOf(moves[toSize(index - 1)]);
                               moved = std::exchange(board, board.moved(direction)).blank();
                               title = fill(QStringLiteral("%1.  %2"), index, letterOf(direction));
                           }
                           const QPoint corner(20 + (index % columns * frame.width()),
                                               50 + (index / columns * frame.height()));
                           drawFitted(painter, QRectF(corner, QSizeF(150, 34)), title, 20, theme().ink, true);
                           drawSmallBoard(painter, QRectF(corner + QPoint(0, 36), QSizeF(150, 150)), board,
                                          setup.goal(), moved);
                       }
                   }};
}

} // namespace lab::tiles
