#include "ui/views/frontier_panel.h"

#include "core/run/names.h"
#include "core/run/step_table.h"
#include "ui/paint/drawing.h"
#include "ui/paint/marker.h"
#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QListView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lab {

class FrontierModel final : public QAbstractListModel {
public:
    struct Card {
        NodeFigures figures;
        Marker marker = Marker::Waiting;
        StepIndex born = 0;
        bool isNew = false;
        /// A cheaper entry for the same place has been added since.
        bool isStale = false;
        NodeId node = NodeId::None;
        Place place{};
    };

    using QAbstractListModel::QAbstractListModel;

    /// Under a veil, the cards of a queue do not tell which of them is next.
    void show(const std::optional<Moment> &moment, const std::optional<Veil> &veil)
    {
        beginResetModel();
        shuffled_ = veil && moment && moment->timeline().discipline() != Discipline::Stack;
        cards_.clear();
        if (moment) {
            const Timeline &timeline = moment->timeline();
            algorithm_ = moment->algorithm();
            for (const NodeId id : timeline.frontier(moment->cursor)) {
                const TreeNode node = timeline.node(id);
                const NodeId latest = timeline.latestAt(node.place, moment->cursor);
                NodeFigures figures = figuresOf(*moment, node);
                // The cards of a game's stack spell out its line already.
                if (moment->setup().isGame() && node.parent != NodeId::None)
                    figures.name = lastMoveName(*moment->run, node.parent, node.place);
                // The student is to add g and h.
                if (shuffled_ && !algorithm_.figures)
                    figures.values = figures.values.mid(0, 2);
                if (veil)
                    withhold(figures, id, veil->withheld);
                cards_.push_back(
                    {figures, markerOf(*moment, node), node.born, node.born == moment->cursor,
                     latest != NodeId::None && latest != id && timeline.node(latest).side == node.side, id,
                     node.place});
            }
        }
        if (shuffled_)
            std::ranges::sort(cards_, {},
                              [](const Card &any) { return std::pair(any.figures.name, any.born); });
        endResetModel();
    }

    const Card &card(const QModelIndex &index) const { return cards_[toSize(index.row())]; }
    const Algorithm &algorithm() const { return algorithm_; }
    bool isShuffled() const { return shuffled_; }

    /// Which of a card's numbers decides its turn; -1 for none.
    qsizetype decidingFigure() const
    {
        const QList<Discipline> orders{Discipline::SmallestG, Discipline::SmallestH, Discipline::SmallestF};
        if (shuffled_)
            return -1;
        return algorithm_.figures ? 0 : orders.indexOf(algorithm_.decidingOrder());
    }

    /// The symbols of the numbers that any card has.
    QStringList symbols() const
    {
        const FigureSet set = figureSetOf(algorithm_);
        QStringList shown;
        for (const Card &any : cards_) {
            while (shown.size() < any.figures.values.size())
                shown.append(set.kinds[toSize(shown.size())].symbol);
        }
        return shown;
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : toInt(cards_.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Card &shown = card(index);
        const QString text = shown.figures.name + ": " + shown.figures.text(algorithm_);
        if (role == Qt::ToolTipRole && !shuffled_) {
            return plainToolTip(
                fill(shown.isStale
                         ? Text::tr("%1. Added in step %2, and stale now: a cheaper path has been found.")
                         : Text::tr("%1. Added in step %2."),
                     text, grouped(toSize(shown.born))));
        }
        return role == Qt::DisplayRole ? text : QVariant();
    }

private:
    /// A node's best so far also stands in its α or β, and in those of the nodes above it on the stack.
    static void withhold(NodeFigures &figures, NodeId node, NodeId asked)
    {
        if (asked == NodeId::None || node < asked)
            return;
        for (qsizetype index = node == asked ? 0 : 1; index < figures.values.size(); ++index)
            figures.values[index] = QStringLiteral("?");
    }

    std::vector<Card> cards_;
    Algorithm algorithm_;
    bool shuffled_ = false;
};

namespace {

constexpr qreal cardHeightEms = 5.2;

/// A node's numbers in rows under a card's head, the one that decides in bold.
void drawFigures(QPainter &painter, const QRectF &card, const QStringList &values, qsizetype deciding)
{
    const qreal em = emOf(painter.font());
    QRectF row(card.left(), card.top() + 3 + (1.6 * em), card.width(), em * 1.1);
    for (qsizetype index = 0; index < values.size(); ++index, row.translate(0, row.height()))
        drawFitted(painter, row, values[index], em * 0.95, index == deciding ? theme().ink : theme().muted,
                   index == deciding);
}

/// Names the rows of the cards beside it.
class FigureKey final : public QWidget {
public:
    explicit FigureKey(const FrontierModel &model) : model_(model)
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        connect(&model, &QAbstractItemModel::modelReset, this, [this] {
            setToolTip(plainToolTip(figureSetOf(model_.algorithm()).help));
            if (sizeHint().width() != width())
                updateGeometry();
            update();
        });
    }

    QSize sizeHint() const override
    {
        const QString first = figureSetOf(model_.algorithm()).kinds.front().symbol;
        return {qRound(emOf(font()) * (0.9 + (0.6 * static_cast<qreal>(first.size())))), 0};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().paper);
        drawFigures(painter, rect(), model_.symbols(), model_.decidingFigure());
    }

private:
    const FrontierModel &model_;
};

/// Holds a label whose text changes at every step. In a layout, each change would reach the tabs, which
/// would then repaint the whole window.
class SteadyRoom final : public QWidget {
public:
    explicit SteadyRoom(QLabel *label) : label_(label)
    {
        label->setParent(this);
        setSizePolicy(label->sizePolicy());
    }

    QSize sizeHint() const override { return label_->minimumSizeHint(); }

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { label_->resize(size()); }

private:
    QLabel *label_;
};

class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(FrontierModel *model) : QStyledItemDelegate(model), model_(*model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const NodeFigures &figures = model_.card(index).figures;
        const qreal em = emOf(option.font);
        const qreal name = std::min<qreal>(option.fontMetrics.horizontalAdvance(figures.name), em * 9);
        const auto digits = static_cast<qreal>(std::ranges::max(figures.values, {}, &QString::size).size());
        return QSizeF(std::max(name + (1.2 * em), em * (0.8 + (0.68 * digits))), em * cardHeightEms).toSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const FrontierModel::Card &card = model_.card(index);
        const qreal em = emOf(option.font);
        const QRectF box = QRectF(option.rect).adjusted(3, 3, -1, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        painter->setOpacity(card.isStale ? 0.5 : 1);
        if (card.isNew || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().tint(theme().current, 0.25));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, 1, 0), 6, 6);
        }
        const QRectF head(box.topLeft(), QSizeF(box.width(), em * 1.5));
        drawMarker(*painter, head, card.marker,
                   option.fontMetrics.elidedText(card.figures.name, Qt::ElideRight, qRound(em * 9)), em);
        if (card.isStale)
            painter->drawLine(
                QLineF(head.left() + 4, head.center().y(), head.right() - 4, head.center().y()));

        drawFigures(*painter, QRectF(option.rect).adjusted(2, 0, 0, 0), card.figures.values,
                    model_.decidingFigure());
        painter->restore();
    }

private:
    const FrontierModel &model_;
};

} // namespace

FrontierPanel::FrontierPanel(Workbench &bench)
    : bench_(bench),
      title_(new Heading),
      size_(new ElidedLabel),
      model_(new FrontierModel(this)),
      list_(new QListView)
{
    list_->setObjectName("frontier");
    list_->setAccessibleName(tr("Frontier"));
    list_->setModel(model_);
    list_->setItemDelegate(new CardDelegate(model_));
    list_->setFlow(QListView::LeftToRight);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    size_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(4, 4, 6, 3);
    header->addWidget(title_);
    header->addWidget(new SteadyRoom(size_), 1);
    auto *column = tightColumn(this);
    column->addLayout(header);
    auto *cards = new QHBoxLayout;
    cards->addWidget(new FigureKey(*model_));
    cards->addWidget(list_, 1);
    column->addLayout(cards);
    fitHeight();

    const auto use = [this](const QModelIndex &index) {
        const FrontierModel::Card card = model_->card(index);
        if (const Qt::KeyboardModifiers held = QGuiApplication::keyboardModifiers();
            bench_.mode().picksWith(held))
            bench_.mode().pick({card.figures.name, card.place, card.node}, held);
        else
            bench_.player().seek(card.born);
    };
    connect(list_, &QListView::clicked, this, use);
    connect(list_, &QListView::activated, this, use);
    connect(&bench, &Workbench::momentChanged, this, &FrontierPanel::refresh);
    refresh();
}

void FrontierPanel::refresh()
{
    const std::optional<Moment> moment =
        bench_.algorithm().hasSteps() ? bench_.player().moment() : std::nullopt;
    model_->show(moment, bench_.mode().veil());
    // Left to itself the list lays out on a timer, and so shows the step before during fast play.
    list_->doItemsLayout();
    QString title = bench_.algorithm().hasSteps() ? frontierTitle(bench_.algorithm()) : tr("Frontier");
    if (model_->isShuffled())
        title = tr("Waiting nodes, by name");
    if (moment && moment->standing.bound != never && moment->algorithm().usesEstimate())
        title +=
            " · " + fill(tr("bound %1"),
                         moment->setup().costText(moment->timeline().step(moment->standing.bound).value));
    title_->setText(title);
    const std::uint64_t size = moment ? moment->standing.tally.frontier : 0;
    if (size > QueueIndex::headSize)
        size_->setText(fill(model_->isShuffled() ? tr("%1 of %2") : tr("first %1 of %2"),
                            QueueIndex::headSize, grouped(size)));
    else
        size_->setText(size == 0 ? tr("empty") : tr("%n node(s)", nullptr, toInt(size)));
}

void FrontierPanel::fitHeight()
{
    list_->setFixedHeight(qRound(emOf(font()) * cardHeightEms) +
                          list_->horizontalScrollBar()->sizeHint().height());
}

void FrontierPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        fitHeight();
    QWidget::changeEvent(event);
}

} // namespace lab
