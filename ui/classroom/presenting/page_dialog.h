#pragma once

#include "core/classroom/lesson/lesson.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace lab {

/// Edits the words and the questions of a lesson's page, beside a preview of its note.
class PageDialog final : public QDialog {
    Q_OBJECT

public:
    PageDialog(LessonPage page, QWidget *parent);

    LessonPage page() const;

    void accept() override;
    /// Asks first, if something has been typed.
    void reject() override;

private:
    QLayout *makeForm();

    LessonPage given_;
    QLineEdit *title_;
    QPlainTextEdit *note_;
    QPlainTextEdit *question_;
    QPlainTextEdit *answer_;
    QSpinBox *steps_;
    QSpinBox *predictions_;
    QComboBox *illustration_;
    QComboBox *aside_;
    QLabel *problem_;
};

} // namespace lab
