#pragma once

#include "core/base/worker.h"
#include "ui/classroom/presenting/lesson_guide.h"
#include "ui/workspace/known_file.h"

#include <QPointer>

class QAction;
class QMenu;

namespace lab {

class LessonPanel;

struct OpenLesson {
    Lesson lesson;
    /// A new lesson has none, nor has a shipped one.
    KnownFile file;
    bool saved = false;
    int page = 0;
    /// The puzzle whose shipped lesson it is, for as long as it is unchanged.
    const Puzzle *shipped = nullptr;
};

/// Opens, builds, saves and closes the window's one lesson, and sees that no work on it is lost unasked.
class LessonDesk final : public QObject {
    Q_OBJECT

public:
    /// The workspace must be in its window, which owns the desk.
    explicit LessonDesk(Workspace &workspace);

    /// With the lesson of the tab in front, the other shipped ones, and a way to any other.
    void fillMenu(QMenu &menu);
    /// For writing, saving and closing a lesson.
    QList<QAction *> commands() const;
    void openShipped(const Puzzle &puzzle) { open(shippedLessonPath(puzzle)); }

    /// Null while no lesson is open.
    LessonGuide *guide() const { return guide_.get(); }
    std::optional<OpenLesson> openLesson() const;
    /// Goes on with a lesson from another window. A shipped one comes in the language in use.
    void resume(const OpenLesson &open);

signals:
    /// The lesson has been edited, saved, opened or closed.
    void changed();
    void openedOrClosed();

protected:
    /// Watches for the window to close.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands();
    void enableCommands();
    void makeRoom();
    /// The shipped lesson that follows the open one; null if none does.
    const Puzzle *following() const;

    void open(const QString &path);
    void begin(Lesson lesson, const KnownFile &file, int page = 0);
    void close();
    /// Asks about the lesson's changes, and about those to the copies that it shows.
    bool mayClose();
    bool mayDiscard();
    Saver saver();
    bool noteSaved(const std::optional<KnownFile> &file);
    void setSaved(bool saved);

    /// Passes on a page for the run and step on show, once its recipe is worked out.
    void captureStep(const std::function<void(const LessonPage &)> &use);
    void addStep();
    void useStep();
    void useStepForAnswer();
    void editPage();
    void movePage(int by);
    void removePage();
    void rename();
    void revise(const std::function<void(Lesson &)> &change, int index);

    Workspace &workspace_;
    std::unique_ptr<LessonGuide> guide_;
    QPointer<LessonPanel> panel_;
    QMenu *commands_;
    QAction *widen_;
    QAction *goOn_;
    QAction *close_ = nullptr;
    /// Each with the test of whether it applies now.
    std::vector<std::pair<QAction *, std::function<bool()>>> conditions_;
    /// A new lesson has none, nor has a shipped one.
    KnownFile file_;
    bool saved_ = true;
    const Puzzle *shipped_ = nullptr;
    Worker reader_;
    Worker capturer_;
};

} // namespace lab
