#include "ui/workspace/puzzle_tab.h"

#include "ui/boardkit/board_registry.h"
#include "ui/export/export_menu.h"
#include "ui/views/chart/chart_panel.h"
#include "ui/views/frontier_panel.h"
#include "ui/views/option_form.h"
#include "ui/views/pseudocode_view.h"
#include "ui/views/setup_panel.h"
#include "ui/views/solution_panel.h"
#include "ui/views/step_table_view.h"
#include "ui/views/tree/tree_view.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/key_cursor.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/tab_columns.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace lab {
namespace {

/// A strip of buttons for a zooming view: its own on the left, the zoom on the right.
QHBoxLayout *toolStrip(const QList<QAction *> &tools, const ZoomView &view)
{
    auto *strip = new QHBoxLayout;
    strip->setContentsMargins(2, 3, 2, 3);
    strip->setSpacing(3);
    auto *own = new FlowLayout(3);
    strip->addLayout(own, 1);
    for (QAction *action : tools) {
        QToolButton *button = makeToolButton(action);
        button->setAutoRaise(action->isCheckable());
        own->addWidget(button);
    }
    for (QAction *action : view.zoomActions())
        strip->addWidget(makeToolButton(action), 0, Qt::AlignTop);
    return strip;
}

/// The widgets that share `surround` with the board.
QList<QWidget *> neighboursOf(QWidget *board, const QWidget *surround)
{
    QList<QWidget *> neighbours;
    for (QWidget *inner = board; inner != surround; inner = inner->parentWidget()) {
        for (QWidget *other : inner->parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (other != inner && !other->isWindow() && !other->inherits("QSplitterHandle"))
                neighbours.append(other);
        }
    }
    return neighbours;
}

constexpr int searchTreeView = 1;
constexpr int puzzlesOwnView = 3;

} // namespace

PuzzleTab::PuzzleTab(const Puzzle &puzzle)
    : bench_(puzzle),
      setup_(new SetupPanel(bench_.editor())),
      solution_(new SolutionPanel(bench_)),
      board_(boardOf(puzzle).makeWidget(bench_)),
      chart_(new ChartPanel(bench_.editor(), bench_.comparer())),
      tree_(new TreeView(bench_)),
      pseudocode_(new PseudocodeView(bench_)),
      views_(new QTabWidget),
      editing_(new QWidget),
      enlarge_(new QAction(tr("Enlarge"), this)),
      columns_(new TabColumns({.setup = makeLeftColumn(),
                               .boardColumn = makeBoardColumn(),
                               .board = board_,
                               .pseudocode = makePseudocode(),
                               .views = makeViews()})),
      exports_(new ExportMenu(bench_, *board_, *tree_, *chart_, this))
{
    setObjectName(puzzle.name);
    tightColumn(this)->addWidget(columns_);
    connect(enlarge_, &QAction::toggled, columns_, &TabColumns::setEnlarged);
    solution_->setExportMenu(exports_);
    setup_->setFileOpener([this](const QString &path) { return board_->openFile(path); });
    connect(setup_, &SetupPanel::fieldLeft, board_, qOverload<>(&QWidget::setFocus));
    connect(views_, &QTabWidget::tabBarClicked, board_, qOverload<>(&QWidget::setFocus));
    connect(&bench_.comparer(), &Comparer::began, this, [this] { setView(views_->indexOf(chart_)); });
    connect(&bench_.mode(), &BenchMode::changed, this, &PuzzleTab::veilViews);
}

PuzzleTab::~PuzzleTab()
{
    // The panels refer to the workbench, so they go first; a field that loses focus now must not edit.
    for (QWidget *widget : findChildren<QWidget *>())
        widget->blockSignals(true);
    delete exports_;
    delete columns_;
}

QWidget *PuzzleTab::makeLeftColumn()
{
    auto *column = new QWidget;
    QVBoxLayout *layout = tightColumn(column);
    layout->setContentsMargins(2, 3, 2, 2);
    layout->setSpacing(12);
    layout->addWidget(setup_);
    layout->addWidget(solution_, 1);
    return column;
}

QWidget *PuzzleTab::makeBoardColumn()
{
    auto *note = new ElidedLabel(board_->hint());
    note->setObjectName("boardNote");
    note->setContentsMargins(4, 0, 4, 3);
    const auto write = [note](QPalette::ColorRole role, const QString &text) {
        note->setForegroundRole(role);
        note->setText(text);
    };
    connect(board_, &BoardWidget::hintChanged, note,
            [write](const QString &hint) { write(QPalette::PlaceholderText, hint); });
    connect(board_, &BoardWidget::refused, note, [this, write](const QString &reason) {
        write(QPalette::BrightText, reason);
        announce(*this, reason);
    });

    QVBoxLayout *layout = tightColumn(editing_);
    layout->addLayout(toolStrip(board_->tools(), *board_));
    if (QWidget *controls = board_->makeControls())
        layout->addWidget(controls);
    auto *wideFields =
        new OptionForm(bench_.editor(), bench_.puzzle().options(), Option::Placement::AboveBoard);
    wideFields->setContentsMargins(4, 0, 2, 3);
    layout->addWidget(wideFields);
    wideFields->setHidden(wideFields->isEmpty());
    connect(wideFields, &OptionForm::left, board_, qOverload<>(&QWidget::setFocus));
    layout->addWidget(note);

    QWidget *surround = board_->makeSurround();
    besideBoard_ = neighboursOf(board_, surround);
    auto *column = new QWidget;
    QVBoxLayout *whole = tightColumn(column);
    whole->addWidget(editing_);
    whole->addWidget(surround, 1);
    return column;
}

QWidget *PuzzleTab::makePseudocode()
{
    auto *top = new QWidget;
    QVBoxLayout *topLayout = tightColumn(top);
    auto *heading = new Heading(tr("Pseudocode"));
    heading->setContentsMargins(4, 3, 0, 3);
    topLayout->addWidget(heading);
    topLayout->addWidget(pseudocode_, 1);
    topLayout->addWidget(new FrontierPanel(bench_));
    return top;
}

QWidget *PuzzleTab::makeViews()
{
    auto *treePage = new QWidget;
    QVBoxLayout *treeLayout = tightColumn(treePage);
    treeLayout->addLayout(toolStrip(tree_->switches(), *tree_));
    treeLayout->addWidget(tree_, 1);

    views_->setObjectName("views");
    views_->setUsesScrollButtons(false);
    views_->tabBar()->setFocusPolicy(Qt::TabFocus);
    views_->tabBar()->setAccessibleName(tr("Views of the search"));
    views_->addTab(chart_, tr("Chart"));
    views_->addTab(treePage, tr("Search tree"));
    views_->addTab(new StepTableView(bench_), tr("Steps"));
    if (QWidget *extra = board_->makeExtraView()) {
        views_->addTab(extra, extra->windowTitle());
        connect(board_, &BoardWidget::extraViewWanted, extra,
                [this, extra] { setView(views_->indexOf(extra)); });
    }
    enlarge_->setObjectName("enlarge");
    enlarge_->setCheckable(true);
    enlarge_->setToolTip(tr("Give the chart, the tree and the steps most of the window (E)."));
    views_->setCornerWidget(makeToolButton(enlarge_));
    return views_;
}

void PuzzleTab::toggleEnlarged()
{
    enlarge_->toggle();
}

void PuzzleTab::setBoardOnly(bool boardOnly)
{
    boardOnly_ = boardOnly;
    columns_->setBoardOnly(boardOnly);
    showParts();
    board_->setFocus();
}

void PuzzleTab::putCursorOnBoard()
{
    columns_->revealBoard();
    board_->keyCursor().begin();
}

void PuzzleTab::addBar(QWidget *bar)
{
    editing_->parentWidget()->layout()->addWidget(bar);
}

void PuzzleTab::addBanner(QWidget *banner)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(0, banner);
}

void PuzzleTab::applyTyping()
{
    if (qobject_cast<QLineEdit *>(window()->focusWidget()) != nullptr)
        board_->setFocus();
}

void PuzzleTab::showParts()
{
    // Hints and scores stand among these, so they also go while the run is predicted.
    const bool bare = boardOnly_ || bench_.mode().veil();
    editing_->setHidden(bare);
    for (QWidget *neighbour : besideBoard_)
        neighbour->setHidden(bare);
}

void PuzzleTab::veilViews()
{
    const bool veiled = bench_.mode().veil().has_value();
    if (veiled == viewBeforeVeil_.has_value())
        return;
    // Only the tree keeps to the steps so far. The other views know how the run goes on.
    const int wanted = viewBeforeVeil_.value_or(searchTreeView);
    viewBeforeVeil_ = veiled ? std::optional(views_->currentIndex()) : std::nullopt;
    for (int index = 0; index < views_->count(); ++index)
        views_->setTabEnabled(index, !veiled || index == searchTreeView);
    views_->setCurrentIndex(wanted);
    columns_->revealBoard();
    showParts();
}

int PuzzleTab::view() const
{
    return viewBeforeVeil_.value_or(views_->currentIndex());
}

QString PuzzleTab::ownViewTitle() const
{
    return views_->tabText(puzzlesOwnView);
}

void PuzzleTab::setView(int view)
{
    if (viewBeforeVeil_)
        viewBeforeVeil_ = view;
    else
        views_->setCurrentIndex(view);
    columns_->revealViews();
}

void PuzzleTab::showMeasure(const QString &field)
{
    chart_->setMeasure(field);
}

QByteArray PuzzleTab::saveLayout() const
{
    return columns_->saveLayout();
}

void PuzzleTab::restoreLayout(const QByteArray &layout)
{
    columns_->restoreLayout(layout);
}

} // namespace lab
