#pragma once

#include "core/puzzles/knight/knight_walk.h"
#include "ui/boardkit/board_widget.h"
#include "ui/boards/knight/knight_painter.h"

namespace lab {

/// The knight's board: sets the start, the goal and blocked squares, or lets the user move the knight.
class KnightWidget final : public BoardWidget {
    Q_OBJECT

public:
    explicit KnightWidget(Workbench &bench);

    Scene scene() const override;
    std::optional<Target> targetAt(QPointF point) const override;
    std::optional<QRectF> boxOf(Place place) const override;

protected:
    Spots spots() override;
    qreal largestScale() const override { return 120; }
    void paintOverlay(QPainter &painter, const Viewport &view) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    enum class Tool : std::uint8_t { Start, Goal, Block, Unblock, Walk };

    const KnightSetup &setup() const { return static_cast<const KnightSetup &>(bench().setup()); }
    std::optional<Square> squareAt(QPointF point) const;
    void pick(Tool tool);
    void dragTo(Square square);
    void walkTo(Square square);
    void showWalk();

    Tool tool_ = Tool::Block;
    QAction *blockTool_;
    QAction *goalTool_;
    /// What the button that is down does, and the set-up as it would be if it were released.
    Tool dragging_ = Tool::Block;
    std::optional<KnightSetup> preview_;
    std::optional<KnightWalk> walk_;
    Worker judge_;
};

} // namespace lab
