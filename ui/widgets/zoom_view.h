#pragma once

#include "ui/paint/viewport.h"
#include "ui/widgets/key_cursor.h"

#include <QWidget>

#include <optional>

namespace lab {

/// A widget whose picture zooms with the wheel and pans with a drag. Until the user does either, it
/// shows what `automaticView` chooses.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    explicit ZoomView(QWidget *parent = nullptr);

    Viewport viewport() const;
    /// Buttons to zoom in, zoom out and fit.
    QList<QAction *> zoomActions() const { return zoomActions_; }
    void zoomBy(qreal factor, QPointF about);
    void resetView();
    KeyCursor &keyCursor() const { return *keyCursor_; }

signals:
    void panned();

protected:
    virtual Viewport automaticView() const = 0;
    /// What the key cursor can point at.
    virtual Spots spots() = 0;
    /// The closest zoom, in pixels per unit of the picture.
    virtual qreal largestScale() const = 0;
    virtual qreal smallestScale() const { return automaticView().scale / 2; }

    /// What the Fit button does.
    virtual void fit() { resetView(); }
    /// Whether nothing of the picture lies outside a view. Such a view is not held at the price of cropping.
    virtual bool showsAll(const Viewport & /*view*/) const { return false; }

    /// Keeps this view, whatever happens to the picture.
    void holdView(const Viewport &view);
    bool isViewHeld() const { return held_.has_value(); }
    /// Whether the button that is down, or was just released, has dragged the picture.
    bool hasPanned() const { return hasPanned_; }

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    /// A press that reaches this class may start a pan.
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void revealCursor();

    KeyCursor *keyCursor_;
    std::optional<Viewport> held_;
    std::optional<QPointF> grip_;
    bool hasPanned_ = false;
    QList<QAction *> zoomActions_;
};

} // namespace lab
