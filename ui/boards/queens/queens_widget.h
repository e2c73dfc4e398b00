#pragma once

#include "core/puzzles/queens/queens_setup.h"
#include "ui/boardkit/grid/grid_widget.h"
#include "ui/boards/queens/queens_painter.h"

namespace lab {

/// The queens' board: the user places queens, as given ones or in Try, and asks for the next solution.
class QueensWidget final : public GridWidget {
    Q_OBJECT

public:
    explicit QueensWidget(Workbench &bench);

    Scene scene() const override;
    const BoardPainter &boardPainter() const override;

protected:
    Walking walking() const override { return Walking::Own; }
    QString describe(Square square) const override;
    void click(Square square, Qt::MouseButton button) override;
    void paintOverlay(QPainter &painter, const Viewport &view) const override;

private:
    const QueensSetup &setup() const { return static_cast<const QueensSetup &>(bench().setup()); }
    void setQueens(std::vector<Square> queens, const QString &description);
    const QueensSetup &shown() const { return isTried() ? tried_ : setup(); }
    void nextSolution();
    void seekAwaitedSolution();
    void openGallery();

    /// With the queens of the trial.
    QueensSetup tried_;
    /// The attacker and the square of a queen that was refused.
    std::optional<std::pair<Square, Square>> refusal_;
    /// The solution to go to as soon as the search has found it, counted from 0.
    std::optional<std::size_t> awaitedSolution_;
};

} // namespace lab
