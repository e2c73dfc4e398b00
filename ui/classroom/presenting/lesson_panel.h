#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace lab {

class LessonGuide;
class NoteView;

/// The page of an open lesson: its note, question and drawing, and the way to the other pages.
class LessonPanel final : public QWidget {
    Q_OBJECT

public:
    /// `commands` drops from the panel's Edit button, and `buttons` stand beside that. `goOn` has a button
    /// while it is visible.
    LessonPanel(LessonGuide &guide, QMenu &commands, const QList<QAction *> &buttons, QAction *goOn);

    void showSaved(bool saved);
    /// Leaves out what only the lecturer needs.
    void setProjecting(bool projecting);

private:
    QWidget *makeHead(QMenu &commands, const QList<QAction *> &buttons);
    QWidget *makeFoot();
    void showPage();
    void showWords();
    void showIllustration();

    LessonGuide &guide_;
    QLabel *lessonTitle_;
    QLabel *pageTitle_;
    NoteView *note_;
    QWidget *illustration_ = nullptr;
    QPushButton *predict_;
    QPushButton *reveal_;
    QToolButton *previous_ = nullptr;
    QToolButton *next_ = nullptr;
    QComboBox *pages_;
    QWidget *head_ = nullptr;
    QWidget *foot_ = nullptr;
    QVBoxLayout *column_;
};

} // namespace lab
