#include "ui/boards/queens/bare_queens_painter.h"

#include "core/puzzles/queens/queens_narration.h"
#include "core/puzzles/queens/queens_setup.h"
#include "ui/boardkit/grid/square_grid.h"
#include "ui/boards/queens/queens_painter.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

class BareQueensPainter final : public BoardPainter {
public:
    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override
    {
        return SquareGrid::fit(static_cast<const QueensSetup &>(*scene.setup).board(), area, font);
    }

    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override
    {
        const auto &setup = static_cast<const QueensSetup &>(*scene.setup);
        const BoardSize board = setup.board();
        const SquareGrid grid(board, view);
        grid.paintSquares(painter, [&](Square square) { return grid.plainColour(square); });
        for (const Square queen : scene.moment ? queensAt(*scene.moment) : setup.placed) {
            const QPointF centre = grid.centreOf(queen);
            if (grid.side() < 12)
                painter.fillRect(squareAround(centre, std::max(grid.side() / 2, 1.0)), theme().ink);
            else if (grid.isVisible(queen))
                drawPiece(painter, squareAround(centre, grid.side() * 0.38), Piece::Queen, Qt::white);
        }
        if (scene.moment && scene.moment->step.event == Event::Rejected) {
            const Step &step = scene.moment->step;
            drawAttack(painter, grid, board.squareOf(static_cast<Place>(step.value)),
                       board.squareOf(step.place), scene.phase);
        }
        grid.paintCoordinates(painter);
    }

    Legend legend(const Scene & /*scene*/) const override
    {
        return {{Text::tr("Attacked squares are not marked while you predict.")}};
    }
};

} // namespace

const BoardPainter &bareQueensPainter()
{
    static const BareQueensPainter painter;
    return painter;
}

} // namespace lab
