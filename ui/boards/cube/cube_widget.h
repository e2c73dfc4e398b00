#pragma once

#include "ui/boardkit/board_widget.h"
#include "ui/boards/cube/cube_painter.h"

namespace lab {

class CensusView;
class CubeControls;

/// The cube's board: turns it by button, key or drag, paints it, and tells how far it is from solved.
class CubeWidget final : public BoardWidget {
    Q_OBJECT

public:
    explicit CubeWidget(Workbench &bench);

    const BoardPainter &boardPainter() const override { return painter_; }
    const CubePainter &picture() const { return painter_; }
    QWidget *makeControls() override;
    QList<QWidget *> makeExtraViews() override;
    QList<QAction *> makeTryCommands() override;

protected:
    Spots spots() override;
    qreal largestScale() const override { return 250; }
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const CubeSetup &setup() const { return static_cast<const CubeSetup &>(bench().setup()); }
    void change(const QString &description, const std::function<void(CubeSetup &)> &apply);
    std::optional<std::size_t> stickerAt(QPointF point) const;

    void spin(QPointF degrees);
    void turnByHand(Turn turn);
    void setPainting(bool painting);
    bool isPainting() const { return painter_.lettered; }
    /// Says so if the painting is no real cube yet.
    bool refusesUnfinished();
    void paintSticker(std::size_t sticker);
    void recolour();
    void measureDistance();
    void showOverestimate();

    CubePainter painter_;
    CubeControls *controls_;
    CensusView *census_;
    QAction *turnTool_ = nullptr;
    QAction *showDistance_ = nullptr;
    QAction *whyLonger_ = nullptr;
    /// The sticker or the 3D view under the button that is down, and where the pointer last was.
    std::optional<std::size_t> grabbed_;
    bool spinning_ = false;
    QPointF pointer_;
    QVariantAnimation handTurn_;
    Worker measurer_;
};

} // namespace lab
