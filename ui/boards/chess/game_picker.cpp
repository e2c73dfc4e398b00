#include "ui/boards/chess/game_picker.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace lab {
namespace {

class ChessFileModel final : public QAbstractListModel {
public:
    ChessFileModel(chess::ChessFile file, QObject *parent)
        : QAbstractListModel(parent), file_(std::move(file))
    {
    }

    const chess::ChessFile &file() const { return file_; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : toInt(file_.entries().size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return fill(QStringLiteral("%1.  %2"), index.row() + 1,
                    titleOf(file_.entries()[toSize(index.row())]));
    }

private:
    chess::ChessFile file_;
};

} // namespace

GamePicker::GamePicker(const chess::ChessFile &file, QWidget *parent) : QDialog(parent)
{
    setObjectName("gamePicker");
    setWindowTitle(file.holdsPositions() ? tr("Pick a position") : tr("Pick a game"));
    auto *model = new ChessFileModel(file, this);
    auto *filtered = new QSortFilterProxyModel(this);
    filtered->setSourceModel(model);
    filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto *filter = new QLineEdit;
    filter->setObjectName("gameFilter");
    filter->setPlaceholderText(tr("Find a player, event or number"));
    auto *list = new QListView;
    list->setObjectName("games");
    list->setAccessibleName(windowTitle());
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setModel(filtered);
    list->setCurrentIndex(filtered->index(0, 0));
    QLabel *problem = makePlainLabel();
    problem->setObjectName("gameProblem");
    problem->setForegroundRole(QPalette::BrightText);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(this);
    for (QWidget *part : std::initializer_list<QWidget *>{filter, list, problem, buttons})
        column->addWidget(part);
    resize(QSize(42, 26) * fontMetrics().height());

    const auto pick = [=, this] {
        if (!list->currentIndex().isValid())
            return;
        const Result<chess::GameRecord> record =
            model->file().read(filtered->mapToSource(list->currentIndex()).row() + 1);
        if (!record) {
            problem->setText(record.error().message);
            return;
        }
        emit picked(*record);
        accept();
    };
    connect(filter, &QLineEdit::textChanged, this, [=](const QString &text) {
        filtered->setFilterFixedString(text);
        list->setCurrentIndex(filtered->index(0, 0));
    });
    connect(list, &QListView::doubleClicked, this, pick);
    connect(buttons, &QDialogButtonBox::accepted, this, pick);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace lab
