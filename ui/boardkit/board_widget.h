#pragma once

#include "ui/paint/board_painter.h"
#include "ui/widgets/zoom_view.h"
#include "ui/workbench/workbench.h"

#include <QVariantAnimation>

class QActionGroup;

namespace lab {

/// Shows a workbench's board and animates its steps. A puzzle's subclass adds the editing.
class BoardWidget : public ZoomView {
    Q_OBJECT

public:
    BoardWidget(Workbench &bench, const BoardPainter &boardPainter);

    /// The tools and commands for the strip above the board.
    const QList<QAction *> &tools() const { return tools_; }
    /// How to use the board, or the tool in hand.
    const QString &hint() const { return hint_; }
    /// A widget with view state of its own, such as a camera, paints with a painter of its own.
    virtual const BoardPainter &boardPainter() const { return boardPainter_; }
    virtual Scene scene() const;
    /// A row of controls to stand above the board, or null. The tab asks once, and owns it.
    virtual QWidget *makeControls() { return nullptr; }
    /// A view to stand beside the chart, tree and steps, titled by its window title; or null. The same holds.
    virtual QWidget *makeExtraView() { return nullptr; }
    /// The board together with whatever stands right beside it. The same holds.
    virtual QWidget *makeSurround() { return this; }
    /// Returns false unless the board takes over the opening of its puzzle's files, to ask something first.
    virtual bool openFile(const QString & /*path*/) { return false; }
    virtual void finishAnimation() { animation_.stop(); }
    /// What a click there points at, on a board that shows the search's places.
    virtual std::optional<Target> targetAt(QPointF /*point*/) const { return std::nullopt; }
    /// Where such a board shows a place.
    virtual std::optional<QRectF> boxOf(Place /*place*/) const { return std::nullopt; }

signals:
    void hintChanged(const QString &hint);
    /// An edit was refused, and the set-up is as it was.
    void refused(const QString &reason);
    void extraViewWanted();

protected:
    Workbench &bench() const { return bench_; }
    void setHint(const QString &hint);

    /// One of a set of tools of which one is in hand; the first is to begin with.
    QAction *addTool(const char *name, const QString &text, const QString &hint,
                     const std::function<void()> &onPicked);
    QAction *addCommand(const char *name, const QString &text, const QString &tip,
                        const std::function<void()> &act);

    /// Makes an edited copy the document, or says why it cannot be. Returns whether it did.
    bool commit(std::unique_ptr<Setup> draft, const QString &description, Reach reach = Reach::Detail);

    virtual void paintOverlay(QPainter & /*painter*/, const Viewport & /*view*/) const {}

    Target targetOf(Place place) const { return {bench_.setup().nameOf(place), place}; }
    /// What the search has made of a place by the step on show, in words.
    QString standingOf(Place place) const;
    /// Joins what is to be said of a spot, leaving out what is empty.
    static QString listed(QStringList facts);

    Viewport automaticView() const override;
    /// A board that cannot be edited has nothing for the key cursor.
    Spots spots() override { return {}; }
    qreal largestScale() const override { return 4 * automaticView().scale; }
    /// Keeps a click that picks from the subclass's editing.
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showHintLine();
    void animateStep();
    void pickWith(QMouseEvent &event);
    void paintQuestionMark(QPainter &painter) const;

    Workbench &bench_;
    const BoardPainter &boardPainter_;
    QList<QAction *> tools_;
    QActionGroup *toolGroup_;
    QString hint_;
    /// Whether the button that is down, or was last, went down to pick.
    bool pressPicks_ = false;
    QVariantAnimation animation_;
    /// The step and the replayed moves last shown, to tell a step forward from a jump.
    std::pair<StepIndex, std::size_t> shown_;
};

} // namespace lab
