#pragma once

#include "core/base/worker.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace lab {

class BoardPreview;

/// Asks how to read a file that can be read in several ways, and shows the board that each answer gives.
class ImportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `option` is the one that takes the file.
    ImportDialog(QWidget *parent, Workbench &bench, const Option &option, const QString &path);

private:
    struct Field {
        QString option;
        QWidget *editor;
    };

    struct Trial {
        QString excerpt;
        Result<SetupPtr> setup;
    };

    void addField(const Option &option);
    Assignments answers() const;
    void tryReading();
    void present(const Trial &trial);

    Workbench &bench_;
    Assignment file_;
    bool reshapes_;
    std::vector<Field> fields_;
    QFormLayout *form_;
    QPlainTextEdit *text_;
    QLabel *question_;
    BoardPreview *preview_;
    QStackedWidget *outcome_;
    QPushButton *open_ = nullptr;
    SetupPtr setup_;
    Worker reader_;
};

} // namespace lab
