#include "ui/boards/chess/score_list.h"

#include "core/game/game_setup.h"
#include "core/game/reading.h"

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
    const auto choose = [this](const QModelIndex &index) { emit moveChosen(moves_[toSize(index.row())]); };
    connect(this, &QTreeWidget::clicked, this, choose);
    connect(this, &QTreeWidget::activated, this, choose);
    connect(&bench, &Workbench::documentChanged, this, &ScoreList::refresh);
    connect(&bench, &Workbench::momentChanged, this, &ScoreList::refresh);
}

void ScoreList::refresh()
{
    const std::optional<Moment> moment = bench_.player().moment();
    const bool hidden = !moment || (moment->cursor == 0 && bench_.setup().keepsAnswerBack());
    std::vector<MoveScore> scores = hidden ? std::vector<MoveScore>() : rootScores(*moment);
    std::ranges::sort(scores, {}, [](const MoveScore &scored) {
        return std::tuple(-scored.score.value, scored.score.accuracy, scored.move);
    });
    const auto &game = static_cast<const GameSetup &>(bench_.setup());
    // The rows stay, since one of them may be under the click that led here.
    while (toSize(topLevelItemCount()) > scores.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
    moves_.clear();
    for (const auto &[move, score] : scores) {
        const int row = toInt(moves_.size());
        QTreeWidgetItem *item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(0, game.lineNames({&move, 1}).first());
        item->setText(1, game.valueText(score.value, score.accuracy));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        moves_.push_back(move);
    }
}

} // namespace lab
