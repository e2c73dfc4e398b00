#pragma once

#include "core/classroom/aside.h"
#include "core/classroom/storyboard.h"
#include "ui/export/steady_tree.h"
#include "ui/paint/board_painter.h"

namespace lab {

/// All that a series of frames depends on. It shares nothing with the window that could change.
struct Slides {
    enum class View : std::uint8_t { Board, Tree };

    /// Finished.
    RunPtr run;
    /// The run's own, or one that differs from it in looks.
    SetupPtr setup;
    Storyboard storyboard;
    View view = View::Board;
    QSize size{1280, 720};
    Aside aside = Aside::Nothing;

    QString title() const { return setup->statement() + " · " + run->job().algorithm.title; }
};

/// Paints frames: the title, the board or tree, the sentence and the counts, each in the same place in all.
/// It reads the theme, so it belongs to the window's thread.
class SlidePainter {
public:
    explicit SlidePainter(Slides slides);

    const Slides &slides() const { return slides_; }
    /// This object must outlive the picture.
    Picture frame(std::size_t index);

private:
    /// In the units of a page that is at least 960 by 720, whatever the size in pixels.
    struct Regions {
        QRectF picture;
        QRectF sentence;
        QRectF counts;
        int countColumns = 1;
        QRectF aside;
    };

    Scene sceneOf(const Shot &shot) const;
    Regions regionsBeside() const;
    Regions regionsBelow() const;
    Viewport boardView(const QRectF &picture) const;
    void paintHeader(QPainter &painter, std::size_t index) const;
    void paintTreeOf(QPainter &painter, const SteadyTree::Framed &tree) const;
    void paintSentence(QPainter &painter, const QString &sentence) const;
    void paintCounts(QPainter &painter, const Counts &counts) const;

    Slides slides_;
    const BoardPainter &board_;
    std::vector<CountKind> countKinds_;
    QFont font_;
    qreal zoom_;
    QRectF page_;
    Regions regions_;
    Viewport view_;
    std::optional<SteadyTree> tree_;
};

} // namespace lab
