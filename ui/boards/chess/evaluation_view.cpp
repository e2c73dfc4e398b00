#include "ui/boards/chess/evaluation_view.h"

#include "core/puzzles/chess/chess_setup.h"
#include "ui/boardkit/match/shown_line.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace lab {

/// White's advantage runs to the right from the middle, and Black's to the left.
class TermBar final : public QWidget {
public:
    TermBar() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding); }

    void show(double share, const QString &text)
    {
        share_ = share;
        setAccessibleDescription(text);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const qreal em = emOf(font());
        const qreal half = std::min(height() / 2.0, em * 0.9);
        const QRectF track(0, (height() / 2.0) - half, width(), 2 * half);
        const qreal middle = track.center().x();
        painter.fillRect(track, theme().paper);
        painter.fillRect(QRectF(middle, track.top() + 2, share_ * middle, track.height() - 4).normalized(),
                         share_ > 0 ? theme().waiting : theme().pruned);
        painter.setPen(theme().muted);
        painter.drawLine(QLineF(middle, track.top(), middle, track.bottom()));
        const QRectF free(share_ > 0 ? 2 : middle + 2, track.top(), middle - 4, track.height());
        drawFitted(painter, free, accessibleDescription(), em * 0.92, theme().ink);
    }

private:
    double share_ = 0;
};

EvaluationView::EvaluationView(Workbench &bench, const BoardWidget &board)
    : bench_(bench), board_(board), total_(new ElidedLabel)
{
    setObjectName("evaluation");
    setWindowTitle(tr("Terms"));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 1);
    for (const chess::Term term : chess::allTerms) {
        const Row row = rows_[term] = {new QLabel(titleOf(term)), new TermBar, new QSlider(Qt::Horizontal)};
        row.bar->setObjectName(fieldOf(term) + "Bar");
        row.bar->setAccessibleName(titleOf(term));
        row.slider->setObjectName(fieldOf(term) + "Weight");
        row.slider->setAccessibleName(fill(tr("Weight of %1"), titleOf(term)));
        row.slider->setRange(0, chess::largestWeights[term]);
        row.slider->setFocusPolicy(Qt::TabFocus);
        int column = 0;
        for (QWidget *part : std::initializer_list<QWidget *>{row.title, row.bar, row.slider}) {
            part->setToolTip(plainToolTip(helpOf(term)));
            part->installEventFilter(this);
            grid->addWidget(part, toInt(chess::indexOf(term)), column++);
        }
        connect(row.slider, &QSlider::valueChanged, this, [this] {
            settling_.start();
            refresh();
        });
    }
    total_->setObjectName("total");
    QPushButton *reset = makeButton("usualWeights", tr("Reset"));
    grid->addWidget(total_, toInt(chess::allTerms.size()), 0, 1, 2);
    grid->addWidget(reset, toInt(chess::allTerms.size()), 2);

    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&settling_, &QTimer::timeout, this, &EvaluationView::applyWeights);
    connect(reset, &QPushButton::clicked, this, [this] {
        setWeights(chess::defaultWeights);
        applyWeights();
    });
    const auto follow = [this] {
        if (!settling_.isActive())
            setWeights(static_cast<const ChessSetup &>(bench_.setup()).judgement.weights);
    };
    connect(&bench.editor(), &DocumentEditor::changed, this, follow);
    connect(&bench, &Workbench::momentChanged, this, &EvaluationView::refresh);
    follow();
}

chess::Weights EvaluationView::weights() const
{
    chess::Weights set;
    for (const chess::Term term : chess::allTerms)
        set[term] = rows_[term].slider->value();
    return set;
}

void EvaluationView::setWeights(const chess::Weights &weights)
{
    for (const chess::Term term : chess::allTerms) {
        const QSignalBlocker quiet(rows_[term].slider);
        rows_[term].slider->setValue(weights[term]);
    }
    refresh();
}

void EvaluationView::applyWeights()
{
    auto changed = std::make_unique<ChessSetup>(static_cast<const ChessSetup &>(bench_.setup()));
    if (std::exchange(changed->judgement.weights, weights()) == weights())
        return;
    bench_.editor().edit(freeze(std::move(changed)).value(), tr("change the weights"));
    // Whoever moves a slider wants to see what the search now chooses.
    bench_.toEnd();
}

void EvaluationView::refresh()
{
    if (!isVisible())
        return;
    const auto &setup = static_cast<const ChessSetup &>(bench_.setup());
    const chess::TermValues values = termsOf(setup.after(ShownLine(board_.scene()).moves));
    const chess::Weights set = weights();
    int largest = 100;
    for (const chess::Term term : chess::allTerms)
        largest = std::max(largest, std::abs(values[term] * set[term]));
    for (const chess::Term term : chess::allTerms) {
        const int centipawns = values[term] * set[term];
        rows_[term].bar->show(
            static_cast<double>(centipawns) / largest,
            fill(QStringLiteral("%1 × %2 = %3"), values[term], set[term], locale().toString(centipawns)));
    }
    total_->setText(fill(tr("Sum: %1 centipawns for White"), locale().toString(weightedSum(values, set))));
}

void EvaluationView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

bool EvaluationView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        emit termPointedAt(std::nullopt);
    for (const chess::Term term : chess::allTerms) {
        const Row &row = rows_[term];
        if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) &&
            (watched == row.title || watched == row.bar || watched == row.slider))
            emit termPointedAt(term);
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace lab
