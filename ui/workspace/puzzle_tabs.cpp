#include "ui/workspace/puzzle_tabs.h"

#include "core/model/registry.h"
#include "ui/boardkit/board_widget.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QTabBar>

namespace lab {
namespace {

bool holdsLargeSearch(PuzzleTab &tab)
{
    // Predictions are tied to their run.
    return tab.bench().search().isLarge() && !tab.bench().mode().veil();
}

} // namespace

PuzzleTabs::PuzzleTabs(const Puzzle &first, TabLayouts layouts) : layouts_(std::move(layouts))
{
    setObjectName("tabs");
    setDocumentMode(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setAccessibleName(tr("Puzzles"));
    for (const Puzzle *puzzle : puzzles()) {
        addTab(new QWidget, puzzle->title());
        // A tab begins with this anyway, so the first is spared a second search.
        if (puzzle != &first)
            waiting_[puzzle] = Workbench::Memento::ofFirstExample(*puzzle);
    }
    setCurrentIndex(toInt(lab::indexOf(first)));
    connect(this, &QTabWidget::currentChanged, this, &PuzzleTabs::onCurrentChanged);
    onCurrentChanged();
}

PuzzleTabs::~PuzzleTabs()
{
    // The pages outlive this part of the object, and each that goes brings another to the front.
    blockSignals(true);
}

PuzzleTab &PuzzleTabs::open(const Puzzle &puzzle)
{
    setCurrentIndex(toInt(lab::indexOf(puzzle)));
    return current();
}

PuzzleTab *PuzzleTabs::find(const Puzzle &puzzle) const
{
    const auto found =
        std::ranges::find(built_, &puzzle, [](PuzzleTab *tab) { return &tab->bench().puzzle(); });
    return found == built_.end() ? nullptr : *found;
}

void PuzzleTabs::forEachTab(const QObject *context, const std::function<void(PuzzleTab &)> &use) const
{
    for (PuzzleTab *tab : built_)
        use(*tab);
    connect(this, &PuzzleTabs::tabBuilt, context, [use](PuzzleTab *tab) { use(*tab); });
}

Workbench::Memento PuzzleTabs::workOn(const Puzzle &puzzle) const
{
    PuzzleTab *tab = find(puzzle);
    return tab != nullptr ? tab->bench().memento() : waiting_.at(&puzzle);
}

void PuzzleTabs::setWork(const Puzzle &puzzle, const Workbench::Memento &work)
{
    if (PuzzleTab *tab = find(puzzle))
        tab->bench().resume(work);
    else
        waiting_[&puzzle] = work;
}

void PuzzleTabs::markSaved(const Puzzle &puzzle)
{
    if (PuzzleTab *tab = find(puzzle))
        tab->bench().editor().undoStack().setClean();
    else
        waiting_.at(&puzzle).editor.markSaved();
}

TabLayouts PuzzleTabs::layouts() const
{
    TabLayouts now = layouts_;
    for (PuzzleTab *tab : built_)
        now[tab->bench().puzzle().name] = {tab->saveLayout(), tab->view()};
    return now;
}

void PuzzleTabs::onCurrentChanged()
{
    const Puzzle &puzzle = *puzzles()[toSize(currentIndex())];
    PuzzleTab *known = find(puzzle);
    PuzzleTab *left = std::exchange(inFront_, known != nullptr ? known : &build(puzzle));
    pauseOthers(left);
    if (!tabBar()->hasFocus())
        inFront_->board().setFocus();
    emit turned();
}

PuzzleTab &PuzzleTabs::build(const Puzzle &puzzle)
{
    auto *tab = new PuzzleTab(puzzle);
    const TabLayout layout = layouts_.value(puzzle.name);
    tab->restoreLayout(layout.columns);
    tab->setView(layout.view);
    if (const auto work = waiting_.extract(&puzzle))
        tab->bench().resume(work.mapped());
    built_.append(tab);
    connect(&tab->bench().editor().undoStack(), &QUndoStack::indexChanged, this, &PuzzleTabs::edited);
    tightColumn(currentWidget())->addWidget(tab);
    emit tabBuilt(tab);
    // At once and at its full size, since the caller may go on to use the board.
    tab->resize(currentWidget()->size());
    tab->show();
    return *tab;
}

void PuzzleTabs::pauseOthers(PuzzleTab *left)
{
    // A recording can take 300 MB, so only the last large one that was left is kept.
    const bool makesRoom = left != nullptr && holdsLargeSearch(*left);
    for (PuzzleTab *tab : std::as_const(built_)) {
        if (makesRoom && tab != left && tab != inFront_ && holdsLargeSearch(*tab))
            tab->bench().search().release();
        tab->bench().runner().pause().set(tab != inFront_);
    }
}

} // namespace lab
