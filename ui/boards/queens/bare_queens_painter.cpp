#include "core/puzzles/queens/queens_narration.h"
#include "core/puzzles/queens/queens_setup.h"
#include "ui/boards/queens/queens_painter.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

class BareQueensPainter final : public GridPainter {
public:
    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override
    {
        const auto &setup = static_cast<const QueensSetup &>(*scene.setup);
        const BoardSize board = setup.board();
        const SquareGrid grid(board, view);
        grid.paintChequers(painter);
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

protected:
    BoardSize sizeOf(const Setup &setup) const override
    {
        return static_cast<const QueensSetup &>(setup).board();
    }
};

} // namespace

const GridPainter &bareQueensPainter()
{
    static const BareQueensPainter painter;
    return painter;
}

} // namespace lab
