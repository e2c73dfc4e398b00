#include "ui/views/step_table_view.h"

#include "core/run/step_table.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScrollBar>

namespace lab {

/// A window of a few thousand visits around the current one, since a table of millions of rows is slow to
/// grow.
class StepTableModel final : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name = 0, FirstFigure = 1, Frontier = 4, ColumnCount = 5 };
    static constexpr std::uint64_t pageSize = 2000;

    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether the table shows other rows than before, and not just more of them.
    bool show(const RunPtr &run, std::uint64_t visit)
    {
        const std::uint64_t first = visit < pageSize ? 0 : (visit - (visit % pageSize)) - (pageSize / 2);
        const int rows = toInt(std::min(run->timeline().visitCount() - first, 2 * pageSize));
        cached_.reset();
        if (run != run_ || first != first_) {
            beginResetModel();
            run_ = run;
            first_ = first;
            rows_ = rows;
            endResetModel();
            return true;
        }
        const bool wasEmpty = rows_ == 0;
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        }
        return wasEmpty;
    }

    /// Lets go of the run, which may be large, while nobody looks.
    void release()
    {
        if (!run_)
            return;
        beginResetModel();
        run_.reset();
        rows_ = 0;
        endResetModel();
    }

    int rowOf(std::uint64_t visit) const { return toInt(visit - first_); }

    const VisitRow &visit(int row) const
    {
        if (!cached_ || cached_->first != row)
            cached_.emplace(row, visitRow(*run_, first_ + toSize(row), 24));
        return cached_->second;
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const VisitRow &row = visit(index.row());
        const QString text = index.column() == Frontier
                                 ? row.frontierText()
                                 : (QStringList(row.node.name) + row.node.values).value(index.column());
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return grouped(first_ + toSize(section) + 1);
        QStringList headings{Text::tr("Visit")};
        for (const FigureSet::Kind &kind :
             run_ ? figureSetOf(run_->job().algorithm).kinds : std::vector<FigureSet::Kind>())
            headings.append(kind.symbol);
        return section == Frontier ? Text::tr("Frontier after it") : headings.value(section);
    }

private:
    RunPtr run_;
    std::uint64_t first_ = 0;
    int rows_ = 0;
    /// A view asks for one row many times running.
    mutable std::optional<std::pair<int, VisitRow>> cached_;
};

StepTableView::StepTableView(Workbench &bench) : bench_(bench), model_(new StepTableModel(this))
{
    setObjectName("steps");
    setAccessibleName(tr("Table of visits"));
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setCornerButtonEnabled(false);
    setMinimumHeight(100);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMinimumSectionSize(0);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setResizeContentsPrecision(20);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setHighlightSections(false);

    const auto goToVisit = [this](const QModelIndex &index) {
        bench_.player().seek(model_->visit(index.row()).step);
    };
    connect(this, &QTableView::clicked, this, goToVisit);
    connect(this, &QTableView::activated, this, goToVisit);
    connect(&bench, &Workbench::momentChanged, this, &StepTableView::refresh);
    connect(&bench.runner(), &Runner::finished, this, &StepTableView::refresh);
}

void StepTableView::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    refresh();
}

void StepTableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    // The solution takes some of the height just as the last row is reached.
    if (event->size().height() < event->oldSize().height())
        refresh();
}

void StepTableView::refresh()
{
    if (!isVisible()) {
        model_->release();
        return;
    }
    const std::optional<Moment> moment = bench_.player().moment();
    const std::uint64_t visits = moment ? moment->standing.tally.counts.visited : 0;
    if (model_->show(bench_.player().run(), visits == 0 ? 0 : visits - 1)) {
        verticalHeader()->setMinimumSectionSize(0);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
        const qsizetype figures = model_->rowCount({}) > 0 ? model_->visit(0).node.values.size() : 0;
        for (int column = StepTableModel::FirstFigure; column < StepTableModel::Frontier; ++column)
            setColumnHidden(
                column, column > figures ||
                            !figuresInUse(bench_.algorithm()).contains(column - StepTableModel::FirstFigure));
        // The last column also stretches, so a long frontier scrolls and a short one fills the panel.
        for (int column = 0; column < StepTableModel::ColumnCount; ++column)
            setColumnWidth(
                column, std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 6);
    }
    if (visits == 0) {
        clearSelection();
        return;
    }
    const QModelIndex current = model_->index(model_->rowOf(visits - 1), 0);
    // Numbers grow as the search goes on.
    for (int column = 0; column < StepTableModel::Frontier; ++column) {
        if (const int needed = sizeHintForIndex(current.siblingAtColumn(column)).width() + 6;
            needed > columnWidth(column) && !isColumnHidden(column))
            setColumnWidth(column, needed);
    }
    const int across = horizontalScrollBar()->value();
    setCurrentIndex(current);
    scrollTo(current);
    horizontalScrollBar()->setValue(across);
}

} // namespace lab
