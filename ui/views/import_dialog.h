#pragma once

#include "core/base/worker.h"
#include "ui/workbench/document_editor.h"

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
    ImportDialog(QWidget *parent, DocumentEditor &documentEditor, const Option &option, const QString &path);

private:
    struct Field {
        QString option;
        QWidget *editor;
    };

    void addField(const Option &option);
    Assignments answers() const;
    void tryReading();
    /// No other answer changes the text, so only a new encoding has it read again.
    void showText(const QString &encoding);
    void present(const Result<SetupPtr> &trial);

    DocumentEditor &editor_;
    Assignment file_;
    Reach reach_;
    std::vector<Field> fields_;
    QFormLayout *form_;
    QPlainTextEdit *text_;
    QLabel *question_;
    BoardPreview *preview_;
    QStackedWidget *outcome_;
    QPushButton *open_ = nullptr;
    SetupPtr setup_;
    std::optional<QString> shownEncoding_;
    Worker decoder_;
    Worker reader_;
};

} // namespace lab
