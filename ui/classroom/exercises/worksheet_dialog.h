#pragma once

#include "ui/classroom/exercises/task_dialog.h"
#include "ui/classroom/exercises/worksheet_printer.h"

#include <QTimer>

class QComboBox;

namespace lab::exercises {

class WorksheetDialog final : public TaskDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget *parent);

    /// Chooses a tab's puzzle and algorithm, as far as there are worksheets for them.
    void propose(const Document &document);

protected:
    void start() override;
    void abandon() override;

private:
    const Puzzle &chosenPuzzle() const;
    void listAlgorithms();
    void printNextPage();

    QComboBox *puzzle_;
    QComboBox *algorithm_;
    QLineEdit *seed_;
    QLineEdit *classList_ = nullptr;
    QLineEdit *folder_ = nullptr;
    std::unique_ptr<WorksheetPrinter> printer_;
    QTimer pageTurner_;
};

} // namespace lab::exercises
