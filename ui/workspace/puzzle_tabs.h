#pragma once

#include "ui/workspace/puzzle_tab.h"
#include "ui/workspace/tab_layout.h"

#include <QTabWidget>

#include <map>

namespace lab {

using WorkByPuzzle = std::map<const Puzzle *, Workbench::Memento>;

/// A tab for every puzzle. One is built when it is first opened; until then its work waits here as data,
/// with no widgets and no search.
class PuzzleTabs final : public QTabWidget {
    Q_OBJECT

public:
    PuzzleTabs(const Puzzle &first, TabLayouts layouts);
    ~PuzzleTabs() override;
    Q_DISABLE_COPY_MOVE(PuzzleTabs)

    PuzzleTab &current() const { return *inFront_; }
    /// Brings the puzzle's tab to the front.
    PuzzleTab &open(const Puzzle &puzzle);
    /// Null for a tab that has not been opened.
    PuzzleTab *find(const Puzzle &puzzle) const;
    const QList<PuzzleTab *> &built() const { return built_; }
    /// Calls `use` for each tab that is built, now or while `context` lives.
    void forEachTab(const QObject *context, const std::function<void(PuzzleTab &)> &use) const;

    // These hold for any tab, and build none.
    Workbench::Memento workOn(const Puzzle &puzzle) const;
    void setWork(const Puzzle &puzzle, const Workbench::Memento &work);
    void markSaved(const Puzzle &puzzle);
    TabLayouts layouts() const;

signals:
    void tabBuilt(lab::PuzzleTab *tab);
    /// Another tab is in front.
    void turned();
    /// A tab's history has changed.
    void edited();

private:
    void onCurrentChanged();
    PuzzleTab &build(const Puzzle &puzzle);
    void pauseOthers(PuzzleTab *left);

    QList<PuzzleTab *> built_;
    PuzzleTab *inFront_ = nullptr;
    WorkByPuzzle waiting_;
    TabLayouts layouts_;
};

} // namespace lab
