#pragma once

#include "ui/export/slide_painter.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace lab {

/// Asks which frames to export and how, and shows one of them as it will look. It keeps the format, pace
/// and size from one export to the next.
class SlidesDialog final : public QDialog {
    Q_OBJECT

public:
    explicit SlidesDialog(QWidget *parent);

    /// Takes a finished run, the set-up as the window shows it, and the step on show.
    void offer(const RunPtr &run, const SetupPtr &setup, StepIndex cursor);
    /// Lets go of the run, which may be large.
    void release();

    Result<Slides> slides() const;
    FrameChoice choice() const;
    /// For the file dialog.
    QString fileFilter() const;

private:
    enum class Format : std::uint8_t { Gif, Pdf, Png };

    QFormLayout *makeForm();
    QLayout *withShortcut(QSpinBox *end, const char *name);
    Format format() const;
    void refresh();
    QString summaryOf(const Storyboard &storyboard) const;

    RunPtr run_;
    SetupPtr setup_;
    StepIndex cursor_ = 0;
    QComboBox *kind_;
    QSpinBox *from_;
    QSpinBox *to_;
    QSpinBox *most_;
    QComboBox *view_;
    QComboBox *aside_;
    QComboBox *format_;
    QDoubleSpinBox *pace_;
    QComboBox *size_;
    QLabel *preview_;
    QLabel *summary_;
    QPushButton *export_ = nullptr;
    /// What has no meaning for the solution.
    QList<QWidget *> searchOnly_;
};

} // namespace lab
