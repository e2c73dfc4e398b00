#pragma once

#include "core/io/lab_file.h"
#include "ui/workspace/puzzle_tabs.h"

namespace lab {

class CopyBanner;

/// Shows a run from elsewhere, such as a run code or a lesson's page, in its tab. Where the tab holds
/// anything of the user's, that is set aside with its history, and the run is a copy that no file gets.
class RunOpener final : public QObject {
    Q_OBJECT

public:
    /// `hasFile` says whether the tabs belong to a lab file.
    RunOpener(PuzzleTabs &tabs, std::function<bool()> hasFile);

    /// The set-up must be ready for drawing. A step past the end means the last. `onShown` is called once the
    /// search has reached the step, unless the user has gone on to something else.
    void show(const Lab::Page &run, const QString &description, const std::function<void()> &onShown = {});
    /// Says why, if the code cannot be used.
    void openCode(const QString &text);

    bool showsCopy(const Puzzle &puzzle) const { return setAside_.contains(&puzzle); }
    /// What the tab holds of the user's, whether that is on show or set aside.
    Workbench::Memento ownWork(const Puzzle &puzzle) const;
    void markSaved(const Puzzle &puzzle);

    /// Asks whether to keep or discard each copy that the user has changed. False if they would rather go on.
    bool settleChangedCopies();
    /// Every tab gets the user's own work back.
    void putCopiesAway();
    void setBannersHidden(bool hidden);

    /// The user's own work, for each tab that shows a copy.
    const WorkByPuzzle &setAside() const { return setAside_; }
    void resume(const WorkByPuzzle &setAside);

signals:
    /// A tab has begun or ceased to show a copy.
    void changed();
    /// Whatever goes on in the tab should end.
    void aboutToShow(lab::PuzzleTab *tab);

private:
    void addBanner(PuzzleTab &tab);
    void put(Workbench &bench, const Document &document, const QString &description);
    bool settle(const Puzzle &puzzle);
    void giveBack(const Puzzle &puzzle);
    void keepCopy(Workbench &bench);
    void showBanners();
    void awaitStep(Workbench &bench, StepIndex step, const std::function<void()> &onShown);

    PuzzleTabs &tabs_;
    std::function<bool()> hasFile_;
    WorkByPuzzle setAside_;
    std::map<const Puzzle *, CopyBanner *> banners_;
    bool bannersHidden_ = false;
    /// Connected for as long as a step is awaited.
    QMetaObject::Connection awaiting_;
    Worker reader_;
};

} // namespace lab
