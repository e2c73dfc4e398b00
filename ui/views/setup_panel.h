#pragma once

#include "ui/workbench/document_editor.h"

#include <QWidget>

class QMenu;

namespace lab {

/// The puzzle's form, its files and generators, and the way to its settings.
class SetupPanel final : public QWidget {
    Q_OBJECT

public:
    /// `own` are the board's controls that are seldom needed.
    SetupPanel(DocumentEditor &editor, const QList<QWidget *> &own);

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

    DocumentEditor &editor_;
    std::function<bool(const QString &)> opener_;
};

} // namespace lab
