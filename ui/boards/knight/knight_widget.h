#pragma once

#include "core/puzzles/knight/knight_setup.h"
#include "ui/boardkit/grid/grid_widget.h"
#include "ui/boards/knight/knight_painter.h"

namespace lab {

/// The knight's board: sets the start, the goal and blocked squares.
class KnightWidget final : public GridWidget {
    Q_OBJECT

public:
    explicit KnightWidget(Workbench &bench);

    Scene scene() const override;

protected:
    QString describe(Square square) const override;
    std::optional<Drag> grab(Square square, QPointF point) override;
    Walking walking() const override { return Walking::WithPiece; }

private:
    enum class Tool : std::uint8_t { Start, Goal, Block, Unblock };

    const KnightSetup &setup() const { return static_cast<const KnightSetup &>(bench().setup()); }
    void pick(Tool tool);
    void dragTo(Square square, Tool tool);
    void drop(Tool tool);

    Tool tool_ = Tool::Block;
    QAction *blockTool_;
    QAction *goalTool_;
    /// The set-up as it would be if the button were released.
    std::optional<KnightSetup> preview_;
    /// In Try, the set-up with the knight where the user has taken it.
    std::optional<KnightSetup> walked_;
};

} // namespace lab
