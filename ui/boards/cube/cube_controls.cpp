#include "ui/boards/cube/cube_controls.h"

#include "ui/boards/cube/cube_drawing.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QActionGroup>
#include <QToolButton>

namespace lab {
namespace {

QLayout *controlRow(QWidget *page)
{
    auto *row = new FlowLayout(2, page);
    row->setContentsMargins(2, 0, 2, 3);
    return row;
}

QToolButton *addControl(QLayout *row, const QString &name, const QString &text)
{
    auto *action = new QAction(text, row->parentWidget());
    action->setObjectName(name);
    QToolButton *button = makeToolButton(action);
    button->setAutoRaise(false);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row->addWidget(button);
    return button;
}

} // namespace

CubeControls::CubeControls() : brushes_(new QActionGroup(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    addWidget(makeTurns());
    addWidget(makeBrushes());
}

QWidget *CubeControls::makeTurns()
{
    auto *page = new QWidget;
    QLayout *row = controlRow(page);
    std::vector<Turn> turns;
    for (const std::uint8_t move : movesUnder({CubeGoal::Fixed, Metric::Quarter}))
        turns.push_back(turnAt(move));
    for (const Face face : {Face::Right, Face::Up, Face::Front})
        turns.push_back({face, 1, true});
    for (const Turn turn : turns) {
        QAction *action = addControl(row, "turn" + turnName(turn), turnName(turn))->defaultAction();
        const QKeySequence key((turn.quarters == 3 ? "Shift+" : "") + turnName(turn).left(1).toUpper());
        action->setShortcut(key);
        action->setToolTip(turnName(turn) + " (" + key.toString(QKeySequence::NativeText) + u')');
        connect(action, &QAction::triggered, this, [this, turn] { emit turnChosen(turn); });
    }
    return page;
}

QWidget *CubeControls::makeBrushes()
{
    auto *page = new QWidget;
    QLayout *row = controlRow(page);
    for (int index = 0; index < toInt(faceCount); ++index) {
        const auto colour = static_cast<Face>(index);
        QToolButton *button =
            addControl(row, QStringLiteral("brush") + colourLetter(colour), colourLetter(colour));
        button->defaultAction()->setCheckable(true);
        button->defaultAction()->setToolTip(colourName(colour));
        button->setAccessibleName(colourName(colour));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        brushes_->addAction(button->defaultAction());
    }
    brushes_->actions().first()->setChecked(true);
    QAction *recolour = addControl(row, "recolour", tr("Change colour…"))->defaultAction();
    recolour->setToolTip(tr("Choose how the selected colour is drawn."));
    connect(recolour, &QAction::triggered, this, &CubeControls::recolourChosen);
    return page;
}

void CubeControls::showPalette(const CubeSetup &setup)
{
    for (int index = 0; index < toInt(faceCount); ++index) {
        QPixmap swatch(96, 96);
        swatch.fill(Qt::darkGray);
        QPainter(&swatch).fillRect(6, 6, 84, 84, paintOf(setup, static_cast<Face>(index)));
        brushes_->actions().at(index)->setIcon(swatch);
    }
}

Face CubeControls::brush() const
{
    return static_cast<Face>(brushes_->actions().indexOf(brushes_->checkedAction()));
}

} // namespace lab
