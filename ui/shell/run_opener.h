#pragma once

#include "core/base/worker.h"
#include "core/formats/lab_file.h"

#include <map>

class QTabWidget;

namespace lab {

class Workbench;

/// Shows a run from elsewhere, such as a run code or a lesson's page, in its tab. However many follow one
/// another, what the tab held before is one Undo away.
class RunOpener final : public QObject {
    Q_OBJECT

public:
    struct Loan {
        SetupPtr setup;
        int undoIndex = 0;
        bool coversWork = false;
    };
    using Loans = std::map<const Puzzle *, Loan>;

    /// `holdsWork` says whether a tab has changes that are worth saving.
    RunOpener(QTabWidget &tabs, std::function<bool(Workbench &)> holdsWork);

    /// The set-up must be ready for drawing. A step past the end means the last. `onShown` is called once the
    /// search has reached the step, unless the user has gone on to something else.
    void show(const Lab::Page &run, const QString &description, const std::function<void()> &onShown = {});
    /// Says why, if the code cannot be used.
    void openCode(const QString &text);

    /// Whether the tab shows such a run just as it came, with no unsaved work beneath it.
    bool showsOnlyBorrowed(Workbench &bench) const;

    const Loans &loans() const { return loans_; }
    void setLoans(const Loans &loans) { loans_ = loans; }

private:
    const Loan *loanOn(Workbench &bench) const;
    void lend(Workbench &bench, const SetupPtr &setup, const QString &description);
    void awaitStep(Workbench &bench, StepIndex step, const std::function<void()> &onShown);

    QTabWidget &tabs_;
    std::function<bool(Workbench &)> holdsWork_;
    Loans loans_;
    /// Connected for as long as a step is awaited.
    QMetaObject::Connection awaiting_;
    Worker reader_;
};

} // namespace lab
