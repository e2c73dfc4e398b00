#pragma once

#include "ui/boardkit/board_widget.h"
#include "ui/boards/tiles/tiles_painter.h"

namespace lab::tiles {

/// The tiles under the user's hand. An edit changes the board on show, which then becomes the start.
class TilesWidget final : public BoardWidget {
    Q_OBJECT

public:
    explicit TilesWidget(Workbench &bench);

    const BoardPainter &boardPainter() const override { return painter_; }
    void finishAnimation() override;
    QRectF cellBox(Cell cell) const { return viewport().map(TilesPainter::boxOf(setup().shape, cell)); }

protected:
    Spots spots() override;
    qreal largestScale() const override { return 250; }
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const TilesSetup &setup() const { return static_cast<const TilesSetup &>(bench().setup()); }
    Board shown() const { return TilesPainter::boardIn(scene()); }
    std::optional<Cell> cellAt(QPointF point) const;

    void addCommands();
    void setStart(const Board &board, const QString &description);
    /// In Try it makes the moves, and elsewhere the board becomes the start.
    void slideTo(const Board &board);
    void followEdit(Reach reach);
    void glide(const TilesPainter::Motion &motion);
    void moveBlank(Direction direction);
    void endSlide(Cell cell, bool isClick);
    void endSwap(Cell cell, std::optional<Cell> target);

    TilesPainter painter_;
    QAction *swapTool_ = nullptr;
    /// The start before the latest edit.
    Board start_;
    /// The cell under the button that is down, and where it went down.
    std::optional<Cell> grabbed_;
    QPointF grip_;
    /// The cell that a click has picked, to swap with that of the next.
    std::optional<Cell> firstOfSwap_;
    /// Whether the arrow keys move the blank, and not the search.
    bool steering_ = false;
    QVariantAnimation gliding_;
};

} // namespace lab::tiles
