#include "ui/boards/chess/score_list.h"

#include "core/families/game/game_setup.h"
#include "core/families/game/reading.h"

#include <QHeaderView>

namespace lab {

ScoreList::ScoreList(Workbench &bench) : bench_(bench)
{
    setObjectName("scores");
    setAccessibleName(tr("The score of each move"));
    setToolTip(tr(
        "In pawns, for the side to move; M is a mate. ≤ is a bound: the search only proved the move no better. Click a move to see why not."));
    setHeaderLabels({tr("Move", "in chess"), tr("Score")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setMinimumSectionSize(0);
    header()->setStretchLastSection(false);
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QModelIndex &index) {
        if (const std::optional<Place> move = moves_[toSize(index.row())])
            emit moveChosen(*move);
    };
    connect(this, &QTreeWidget::clicked, this, choose);
    connect(this, &QTreeWidget::activated, this, choose);
    connect(&bench.editor(), &DocumentEditor::changed, this, &ScoreList::refresh);
    connect(&bench, &Workbench::momentChanged, this, &ScoreList::refresh);
}

void ScoreList::refresh()
{
    const std::optional<Moment> moment = bench_.player().moment();
    const bool hidden = !moment || (moment->cursor == 0 && bench_.setup().keepsAnswerBack());
    std::vector<MoveScore> scores = hidden ? std::vector<MoveScore>() : rootScores(*moment);
    std::ranges::sort(scores, {}, [](const MoveScore &scored) {
        const bool isBound = scored.score.accuracy != Accuracy::Exact;
        return std::tuple(isBound, isBound ? 0 : -scored.score.value, scored.move);
    });
    const auto &game = static_cast<const GameSetup &>(bench_.setup());
    moves_.clear();
    bool amongBounds = false;
    for (const auto &[move, score] : scores) {
        if (score.accuracy != Accuracy::Exact && !std::exchange(amongBounds, true))
            addRow({}, tr("Not ranked"));
        addRow(move, game.lineNames({&move, 1}).first())
            ->setText(1, game.valueText(score.value, score.accuracy));
    }
    while (toSize(topLevelItemCount()) > moves_.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
}

/// The rows are used again, since one of them may be under the click that led here.
QTreeWidgetItem *ScoreList::addRow(std::optional<Place> move, const QString &name)
{
    const int row = toInt(moves_.size());
    moves_.push_back(move);
    QTreeWidgetItem *item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
    item->setText(0, name);
    item->setText(1, {});
    item->setTextAlignment(0, move ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setFlags(move ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
    item->setBackground(0, move ? QBrush() : palette().window());
    item->setFirstColumnSpanned(!move);
    return item;
}

} // namespace lab
