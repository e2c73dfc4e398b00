#include "ui/boards/queens/gallery_dialog.h"

#include "core/base/text.h"
#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/theme.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QVBoxLayout>

namespace lab {
namespace {

constexpr std::size_t mostGalleryGroups = 400;
constexpr int galleryCellSide = 106;

/// Empty past the end of a short row: a solution that is itself symmetric has fewer than eight images.
std::vector<Square> galleryQueens(const SolutionGallery &gallery, const QModelIndex &cell)
{
    const std::vector<QueenFiles> &group = gallery.groups[toSize(cell.row())];
    if (cell.column() >= toInt(group.size()))
        return {};
    std::vector<Square> queens;
    for (const int file : group[toSize(cell.column())])
        queens.push_back({file, toInt(queens.size())});
    return queens;
}

/// Paints a cell as a small board, with dots since a crown would be a blur at this size.
class GalleryDelegate final : public QStyledItemDelegate {
public:
    GalleryDelegate(const SolutionGallery &gallery, QObject *parent)
        : QStyledItemDelegate(parent), gallery_(gallery)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &cell) const override
    {
        const std::vector<Square> queens = galleryQueens(gallery_, cell);
        if (queens.empty())
            return;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const int size = toInt(queens.size());
        const SquareGrid grid(
            {size, size}, Viewport::fitting(QRectF(0, 0, size, size), option.rect.adjusted(5, 5, -5, -5)));
        QPolygonF centres;
        for (const Square queen : queens)
            centres.push_back(grid.centreOf(queen));
        painter->save();
        grid.paintSquares(*painter, [&](Square square) { return grid.plainColour(square); });
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(theme().ink, std::max(1.0, grid.side() * 0.7), Qt::SolidLine, Qt::RoundCap));
        painter->drawPoints(centres);
        painter->restore();
    }

private:
    const SolutionGallery &gallery_;
};

} // namespace

GalleryDialog::GalleryDialog(int size, QWidget *parent)
    : QDialog(parent), summary_(new QLabel(tr("Searching…"))), table_(new QTableWidget(0, squareSymmetries))
{
    setWindowTitle(tr("Solutions for %n queen(s)", nullptr, size));
    summary_->setObjectName("gallerySummary");
    summary_->setWordWrap(true);

    table_->setItemDelegate(new GalleryDelegate(gallery_, table_));
    table_->setAccessibleName(windowTitle());
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setDefaultSectionSize(galleryCellSide);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto *column = new QVBoxLayout(this);
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    column->addWidget(buttons);
    resize((squareSymmetries * galleryCellSide) + 80, 640);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QAbstractItemView::clicked, this, &GalleryDialog::choose);
    connect(table_, &QAbstractItemView::activated, this, &GalleryDialog::choose);
    worker_.compute([size](const StopFlag &stop) { return solutionGallery(size, mostGalleryGroups, stop); },
                    [this](const SolutionGallery &gallery) { present(gallery); });
}

void GalleryDialog::present(const SolutionGallery &gallery)
{
    gallery_ = gallery;
    table_->setRowCount(toInt(gallery.groups.size()));
    std::size_t solutions = 0;
    for (const std::vector<QueenFiles> &group : gallery.groups)
        solutions += group.size();
    QString text = fill(Text::tr("%1 in %n group(s).", nullptr, table_->rowCount()),
                        tr("%n solution(s)", nullptr, toInt(solutions)));
    if (!gallery.complete)
        text = fill(tr("Only some are shown: %1"), text);
    if (solutions > 0)
        text += u' ' + tr("Each row is one solution, turned and mirrored. Click one to put it on the board.");
    summary_->setText(text);
}

void GalleryDialog::choose(const QModelIndex &cell)
{
    const std::vector<Square> queens = galleryQueens(gallery_, cell);
    // Some styles report one click as an activation too, by when the dialog has closed.
    if (queens.empty() || !isVisible())
        return;
    emit chosen(queens);
    accept();
}

} // namespace lab
