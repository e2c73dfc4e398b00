#pragma once

#include "core/classroom/lesson/lesson.h"

#include <QObject>

namespace lab {

class Workspace;
class PuzzleTab;

/// Leads the window through a lesson: shows each page's run, and knows what a clicker does next.
class LessonGuide final : public QObject {
    Q_OBJECT

public:
    LessonGuide(Workspace &workspace, Lesson lesson);

    const Lesson &lesson() const { return lesson_; }
    int pageCount() const { return toInt(lesson_.pages.size()); }
    int index() const { return index_; }
    /// Null in a lesson without pages.
    const LessonPage *page() const;
    /// The tab of the page's puzzle; the one in front until a page has been shown.
    PuzzleTab &tab() const;
    bool showsAnswer() const { return showsAnswer_; }

    /// Takes an edited lesson, and shows this page of it.
    void revise(Lesson lesson, int index);
    void turnTo(int index);
    void predict();
    void showAnswer(bool shown);
    /// Through the page's predictions, its steps and its answer, and then to the next page.
    void forward();
    void back();

signals:
    void turned();
    void answerToggled();

private:
    /// Whether the tab in front still has the run that the page put there.
    bool isOnPage() const;
    void showAside() const;

    Workspace &workspace_;
    Lesson lesson_;
    int index_ = 0;
    /// The run that the page put in its tab.
    std::weak_ptr<const Run> run_;
    bool hasPredicted_ = false;
    bool showsAnswer_ = false;
};

} // namespace lab
