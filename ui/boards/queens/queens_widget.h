#pragma once

#include "core/puzzles/queens/queens_setup.h"
#include "ui/boardkit/grid/grid_widget.h"
#include "ui/boards/queens/queens_painter.h"

namespace lab {

/// The queens' board: the user places queens, and asks for a hint, a completion or the next solution.
class QueensWidget final : public GridWidget {
    Q_OBJECT

public:
    explicit QueensWidget(Workbench &bench);

    const BoardPainter &boardPainter() const override;

protected:
    QString describe(Square square) const override;
    void click(Square square, Qt::MouseButton button) override;
    void paintOverlay(QPainter &painter, const Viewport &view) const override;

private:
    const QueensSetup &setup() const { return static_cast<const QueensSetup &>(bench().setup()); }
    void setQueens(std::vector<Square> queens, const QString &description);
    /// Finds a solution that keeps the user's queens and passes it on, or says that there is none.
    void withCompletion(const std::function<void(const std::vector<Square> &)> &use);
    void showHint();
    void nextSolution();
    void seekAwaitedSolution();
    void openGallery();

    std::optional<Square> hinted_;
    /// The attacker and the square of a queen that was refused.
    std::optional<std::pair<Square, Square>> refusal_;
    /// The solution to go to as soon as the search has found it, counted from 0.
    std::optional<std::size_t> awaitedSolution_;
    Worker solver_;
};

} // namespace lab
