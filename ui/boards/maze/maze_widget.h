#pragma once

#include "ui/boardkit/grid/grid_widget.h"
#include "ui/boardkit/live_edit.h"
#include "ui/boards/maze/maze_painter.h"

namespace lab {

/// The maze's board: paints walls and mud, and moves the start and the goals, while the result follows.
class MazeWidget final : public GridWidget {
    Q_OBJECT

public:
    explicit MazeWidget(Workbench &bench);

    const BoardPainter &boardPainter() const override { return mazePainterBy(key_); }
    Scene scene() const override { return edit_.steadied(GridWidget::scene()); }
    QWidget *makeSetUpControls() override;

protected:
    QString describe(Square square) const override;
    std::optional<Drag> grab(Square square, QPointF point) override;
    void click(Square square, Qt::MouseButton button) override;
    bool hasPieceAt(QPointF point) const override { return cellOfPieceAt(point).has_value(); }

private:
    enum class Tool : std::uint8_t { Wall, Mud, Erase, Start, Goal };

    const MazeSetup &setup() const { return static_cast<const MazeSetup &>(edit_.setup()); }
    /// Proposes a copy of the set-up as `apply` changes it, unless that changes nothing.
    void change(const std::function<void(MazeSetup &)> &apply);
    void changeOnce(const QString &description, const std::function<void(MazeSetup &)> &apply);
    std::optional<maze::Cell> cellOfPieceAt(QPointF point) const;
    bool isFree(maze::Cell cell) const;
    QString figuresOn(Square square) const;

    Drag stroke(maze::Cell first);
    /// With `removes`, a goal that is let go where it stood is taken away.
    Drag carry(maze::Cell piece, bool removes);
    void removeGoal(maze::Cell goal);

    Tool tool_ = Tool::Wall;
    QAction *mudTool_ = nullptr;
    maze::Ground mud_ = 5;
    FieldKey key_ = FieldKey::CostSoFar;
    LiveEdit edit_;
};

} // namespace lab
