#include "ui/views/solution_panel.h"

#include "core/families/game/game_setup.h"
#include "core/families/game/reading.h"
#include "core/io/report.h"
#include "core/run/names.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QListView>
#include <QPushButton>

namespace lab {

class SolutionModel final : public QAbstractListModel {
public:
    enum class Content : std::uint8_t { Nothing, Moves, Visits, Solutions };
    /// A list view visits every row to lay itself out. Copy and Export have no such limit.
    static constexpr std::size_t mostRows = 100'000;

    using QAbstractListModel::QAbstractListModel;

    void show(const RunPtr &run, bool revealed)
    {
        beginResetModel();
        run_ = run;
        moves_ = {};
        content_ = Content::Nothing;
        total_ = 0;
        static const std::optional<Outcome> unknown;
        if (const std::optional<Outcome> &outcome = revealed ? run->outcome() : unknown;
            outcome && outcome->answer.moves) {
            content_ = Content::Moves;
            moves_ = *outcome->answer.moves;
            total_ = moves_.size() + 1;
        } else if (outcome && outcome->order && outcome->answer.solved) {
            content_ = Content::Visits;
            moves_ = outcome->order->places;
            total_ = moves_.size();
        } else if (outcome) {
            content_ = Content::Solutions;
            total_ = run->timeline().goalSteps().size();
        }
        endResetModel();
    }

    Content content() const { return content_; }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : toInt(std::min(total_, mostRows + 1));
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const auto row = toSize(index.row());
        const Setup &setup = *run_->job().setup;
        if (row == mostRows)
            return fill(Text::tr("… and %1 more"), grouped(total_ - row));
        if (const auto *game = dynamic_cast<const GameSetup *>(&setup))
            return gameRow(*game, row);
        if (content_ == Content::Solutions)
            return fill(Text::tr("Solution %1"), row + 1);
        if (content_ == Content::Visits)
            return fill(QStringLiteral("%1.  %2"), row + 1, setup.nameOf(moves_[row]));
        if (row > 0)
            return fill(QStringLiteral("%1.  %2"), row, moveName(setup, moves_, row - 1));
        const std::optional<Place> origin = setup.origin();
        return origin && !setup.namesMoves() ? fill(Text::tr("Start: %1"), setup.nameOf(*origin))
                                             : Text::tr("Start");
    }

private:
    QString gameRow(const GameSetup &game, std::size_t row) const
    {
        if (content_ == Content::Moves)
            return row == 0 ? Text::tr("Start") : game.moveLabel(moves_.first(row));
        const Timeline &timeline = run_->timeline();
        const Step ending = timeline.step(timeline.goalSteps()[row]);
        return fill(QStringLiteral("%1  %2:  %3"), endingLetter(ending.value), game.valueText(ending.value),
                    game.lineNames(lineTo(timeline, ending.node)).join(u' '));
    }

    RunPtr run_;
    Content content_ = Content::Nothing;
    std::span<const Place> moves_;
    std::size_t total_ = 0;
};

SolutionPanel::SolutionPanel(Workbench &bench)
    : bench_(bench),
      summary_(makePlainLabel()),
      model_(new SolutionModel(this)),
      list_(new QListView),
      replay_(makeButton("replay", tr("Replay"))),
      copy_(makeButton("copy", tr("Copy"))),
      reveal_(makeButton("showSolution", tr("Show")))
{
    summary_->setObjectName("result");
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumWidth(1);
    list_->setObjectName("solution");
    list_->setAccessibleName(tr("Solution"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    reveal_->setToolTip(tr("Show the solution now, without waiting for the search to find it."));
    replay_->setToolTip(tr("Play the solution on the board."));

    auto *header = new QHBoxLayout;
    header->addWidget(new Heading(tr("Solution")), 1);
    for (QPushButton *button : {reveal_, replay_, copy_})
        header->addWidget(button);
    auto *column = tightColumn(this);
    column->setContentsMargins(4, 4, 0, 4);
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(summary_);
    column->addWidget(list_);

    const auto chosen = [this](const QModelIndex &index) { choose(index.row()); };
    connect(list_, &QListView::clicked, this, chosen);
    connect(list_, &QListView::activated, this, chosen);
    connect(replay_, &QPushButton::clicked, this, [this] {
        bench_.replay().isRunning() ? bench_.replay().pause() : bench_.replay().playSolution();
    });
    connect(copy_, &QPushButton::clicked, this, &SolutionPanel::copy);
    connect(reveal_, &QPushButton::clicked, this, [this] {
        asked_ = true;
        refresh();
    });
    connect(&bench.runner(), &Runner::started, this, [this] {
        asked_ = false;
        refresh();
    });
    connect(&bench.runner(), &Runner::finished, this, &SolutionPanel::refresh);
    connect(&bench.mode(), &BenchMode::changed, this, &SolutionPanel::refresh);
    connect(&bench.editor(), &DocumentEditor::changed, this, &SolutionPanel::followMoment);
    connect(&bench, &Workbench::momentChanged, this, &SolutionPanel::followMoment);
    refresh();
}

void SolutionPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        refresh();
    QWidget::changeEvent(event);
}

void SolutionPanel::copy()
{
    const RunPtr run = bench_.runner().run();
    // A tour can have millions of moves.
    if (const std::optional<Outcome> &outcome = run->outcome(); outcome && !bench_.mode().veil()) {
        copier_.compute([run, ending = &*outcome](
                            const StopFlag & /*stop*/) { return solutionLine(run->job(), *ending); },
                        [](const QString &line) { QApplication::clipboard()->setText(line); });
    }
}

void SolutionPanel::refresh()
{
    const RunPtr run = bench_.runner().run();
    revealed_ = mayReveal();
    model_->show(run, revealed_);
    QString summary = revealed_ ? tr("Searching…") : QString();
    if (const std::optional<Outcome> &outcome = run->outcome(); outcome && revealed_) {
        summary = describeOutcome(run->job(), *outcome);
        for (const Figure &figure : outcome->answer.figures) {
            const QString digits = figure.digits.size() <= 18
                                       ? grouped(figure.digits.toULongLong())
                                       : fill(tr("a number of %1 digits"), figure.digits.size());
            if (!figure.inSummary || outcome->status == Status::Stopped)
                summary += u'\n' + figure.label + ": " + digits;
        }
    }
    summary_->setText(summary);
    for (QWidget *part : QList<QWidget *>{summary_, replay_, copy_})
        part->setVisible(revealed_);
    const int rows = std::min(model_->rowCount({}), 4);
    list_->setVisible(rows > 0);
    list_->setFixedHeight(rows * std::max(0, list_->sizeHintForRow(0)));
    reveal_->setHidden(revealed_);
    reveal_->setEnabled(!bench_.mode().veil());
    copy_->setEnabled(run->outcome().has_value());
    followMoment();
}

void SolutionPanel::choose(int row)
{
    // The list must not go from under the hand that walks it.
    asked_ = true;
    const Timeline &timeline = bench_.player().run()->timeline();
    if (model_->content() == SolutionModel::Content::Moves)
        bench_.replay().showAfter(toSize(row));
    else if (bench_.setup().isGame())
        bench_.replay().playEnding(timeline.goalSteps()[toSize(row)]);
    else if (model_->content() == SolutionModel::Content::Solutions)
        bench_.player().seek(timeline.goalSteps()[toSize(row)]);
    else if (toSize(row) < timeline.visitCount())
        bench_.player().seek(timeline.stepOfVisit(toSize(row)));
}

bool SolutionPanel::mayReveal() const
{
    const Player &player = bench_.player();
    if (bench_.mode().veil())
        return false;
    // A run with no steps is at its end from the first, which must not spoil a game.
    const bool isAtEnd = player.run()->outcome() && player.cursor() == player.lastStep() &&
                         (player.cursor() > 0 || !bench_.setup().keepsAnswerBack());
    return asked_ || (player.run() == bench_.runner().run() && (player.isPinnedToEnd() || isAtEnd));
}

void SolutionPanel::followMoment()
{
    if (revealed_ != mayReveal())
        refresh();
    if (const std::optional<std::size_t> moves = bench_.replay().played();
        moves && !bench_.replay().otherLine())
        list_->setCurrentIndex(model_->index(toInt(*moves)));
    else if (model_->content() == SolutionModel::Content::Moves)
        list_->clearSelection();
    replay_->setText(bench_.replay().isRunning() ? tr("Pause") : tr("Replay"));
    replay_->setEnabled(bench_.replay().isRunning() ||
                        (model_->content() == SolutionModel::Content::Moves && model_->rowCount({}) > 1));
}

} // namespace lab
