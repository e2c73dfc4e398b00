#pragma once

#include "ui/workbench/document_editor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace lab {

/// The examples, the algorithm and the puzzle's form.
class SetupPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SetupPanel(DocumentEditor &editor);

    /// Opens an example of this puzzle each.
    const QList<QAction *> &exampleActions() const { return examples_; }
    /// Takes a file for one of the puzzle's options, or says why it cannot.
    void load(const Option &option, const QString &path);
    void openSettings();
    /// `open` gets each file first, and returns whether it has taken it.
    void setFileOpener(std::function<bool(const QString &)> open) { opener_ = std::move(open); }

signals:
    void fieldLeft();

private:
    QMenu *makeSourceMenu();
    void askToGenerate(const Option &option);
    void refresh();

    DocumentEditor &editor_;
    QList<QAction *> examples_;
    QComboBox *algorithm_;
    QLabel *summary_;
    std::function<bool(const QString &)> opener_;
};

} // namespace lab
