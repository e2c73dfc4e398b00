#include "ui/boards/cube/cube_widget.h"

#include "core/puzzles/cube/cube_hand.h"
#include "ui/boardkit/board_registry.h"
#include "ui/boards/cube/census_view.h"
#include "ui/boards/cube/cube_controls.h"
#include "ui/paint/comfort.h"

#include <QAction>
#include <QColorDialog>
#include <QMouseEvent>
#include <QRandomGenerator>

namespace lab {

extern const BoardKind cubeBoard{.painter = cubePainter,
                                 .makeWidget = makeBoardWidget<CubeWidget>,
                                 .topic = Topic::LargeSpaces,
                                 .pitch = [] { return Text::tr("Millions of states"); },
                                 .opening = Activity::Try};

CubeWidget::CubeWidget(Workbench &bench)
    : BoardWidget(bench, cubePainter()), controls_(new CubeControls), census_(new CensusView)
{
    turnTool_ = addTool({"turnTool", Glyph::Turn, Shelf::Both}, tr("Turn"),
                        tr("Drag a sticker or press a face's letter. Drag the 3D view to spin it."),
                        [this] { setPainting(false); });
    addTool({"paintTool", Glyph::Brush, Shelf::Both}, tr("Paint"),
            tr("Enter a real cube: pick a colour, and click its stickers. Undo brings the last cube back."),
            [this] { setPainting(true); });
    addCommand({"randomCube", Glyph::Dice, Shelf::Both}, tr("Scramble"),
               tr("Any cube, each as likely as another."), [this] {
                   change(tr("scramble the cube"), [](CubeSetup &draft) {
                       draft.search.seed = QRandomGenerator::global()->generate();
                       draft.scrambleRandomly(std::nullopt);
                   });
                   turnTool_->trigger();
               });
    addCommand(
        {"resetCube", Glyph::Restart, Shelf::SetUp}, tr("Reset"), tr("Go back to the solved cube."),
        [this] { change(tr("reset the cube"), [](CubeSetup &draft) { draft.paint(solvedFacelets()); }); });
    showDistance_ = addCommand({"showDistance", Glyph::Goal, Shelf::Both}, tr("Distance"),
                               tr("Show how many turns the cube on the board is from solved."),
                               [this] { measureDistance(); });
    showDistance_->setCheckable(true);
    whyLonger_ = addCommand({"whyLonger", Glyph::Why}, tr("Why longer?"),
                            tr("Go to the node whose estimate was more than its true distance."),
                            [this] { showOverestimate(); });
    whyLonger_->setEnabled(false);
    connect(&bench.search(), &LiveSearch::changed, this, [this, &bench] {
        // The answer has a figure only if it is longer than the shortest.
        const std::optional<Outcome> &outcome = bench.runner().run()->outcome();
        whyLonger_->setEnabled(outcome && !outcome->answer.figures.empty() &&
                               !outcome->answer.remark.isEmpty());
    });
    connect(&bench, &Workbench::momentChanged, this, &CubeWidget::measureDistance);
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        handTurn_.stop();
        controls_->showPalette(setup());
    });

    handTurn_.setStartValue(0.0);
    handTurn_.setEndValue(1.0);
    handTurn_.setDuration(320);
    handTurn_.setEasingCurve(painter_.easing());
    connect(&handTurn_, &QVariantAnimation::valueChanged, this, [this](const QVariant &phase) {
        if (painter_.handLook)
            painter_.handLook->phase = phase.toReal();
        update();
    });
    connect(&handTurn_, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        if (state == QAbstractAnimation::Stopped)
            painter_.handLook.reset();
        update();
    });
}

QWidget *CubeWidget::makeControls()
{
    controls_->showPalette(setup());
    connect(controls_, &CubeControls::turnChosen, this, &CubeWidget::turnByHand);
    connect(controls_, &CubeControls::recolourChosen, this, &CubeWidget::recolour);
    return controls_;
}

QList<QWidget *> CubeWidget::makeExtraViews()
{
    return {census_};
}

QList<QAction *> CubeWidget::makeTryCommands()
{
    QList<QAction *> commands = BoardWidget::makeTryCommands();
    // Many come with a real cube in their hands.
    commands.last()->setPriority(QAction::HighPriority);
    return commands;
}

void CubeWidget::change(const QString &description, const std::function<void(CubeSetup &)> &apply)
{
    auto draft = std::make_unique<CubeSetup>(setup());
    apply(*draft);
    const bool anotherCube = !draft->searchesLike(setup());

    // The end of the new search would show the solved cube, and not the one just made.
    if (commit(std::move(draft), description) && anotherCube)
        bench().player().toStart();
}

bool CubeWidget::refusesUnfinished()
{
    if (setup().painting)
        emit refused(tr("This is no real cube yet. Finish painting it, or undo that."));
    return setup().painting.has_value();
}

void CubeWidget::setPainting(bool painting)
{
    painter_.lettered = painting;
    controls_->setCurrentIndex(painting ? 1 : 0);
    Facelets blank{};
    blank.fill(Face::Unpainted);
    // One that has been entered stays, so that a slip can be mended.
    const bool isEntered =
        setup().painting || (setup().scramble.empty() && setup().facelets != solvedFacelets());
    if (painting && !isEntered)
        change(tr("begin to paint"), [&](CubeSetup &draft) { draft.paint(blank); });
    // Someone who has painted nothing gets their cube back.
    else if (!painting && bench().editor().undoStack().undoText() == tr("begin to paint"))
        bench().editor().undoStack().undo();
}

void CubeWidget::turnByHand(Turn turn)
{
    if (refusesUnfinished())
        return;
    if (isTried()) {
        bench().trial().play(handMoveOf(turn));
        return;
    }
    const SetupPtr before = bench().document().setup;
    change(tr("turn the cube"), [turn](CubeSetup &draft) { appendTurn(draft.scramble, turn); });
    if (bench().document().setup == before || !animationsAreOn())
        return;
    CubeLook look = lookOf(setup(), setup().start());
    look.turn = turn;
    look.phase = 0;
    painter_.handLook = look;
    handTurn_.start();
}

void CubeWidget::paintSticker(std::size_t sticker)
{
    Facelets colours = setup().givenColours();
    if (std::exchange(colours[sticker], controls_->brush()) != controls_->brush())
        change(tr("paint the cube"), [&](CubeSetup &draft) { draft.paint(colours); });
}

void CubeWidget::recolour()
{
    const Face face = controls_->brush();
    auto *dialog = new QColorDialog(paintOf(setup(), face), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, face](const QColor &colour) {
        change(tr("change a colour"), [&](CubeSetup &draft) {
            draft.palette.at(static_cast<std::size_t>(face)) = colour.rgb() & 0xFFFFFFU;
        });
    });
    dialog->open();
}

void CubeWidget::showOverestimate()
{
    const RunPtr run = bench().runner().run();
    const std::optional<Outcome> &outcome = run->outcome();
    const std::optional<Overestimate> cause = outcome && outcome->answer.moves
                                                  ? setup().overestimateBehind(outcome->answer.moves->size())
                                                  : std::nullopt;
    if (!cause)
        return;
    // It became a node, or else it was cut off for its estimate.
    for (StepIndex index = 0; index < run->timeline().size(); ++index) {
        const Step step = run->timeline().step(index);
        if (step.place == cause->moves.back() && step.node != NodeId::None) {
            bench().player().seek(index);
            break;
        }
    }
    bench().commentary().say(setup().describe(*cause) + u' ' +
                             tr("So this node on a shortest solution was passed over."));
}

void CubeWidget::measureDistance()
{
    const auto show = [this, rules = setup().variant](std::optional<std::size_t> distance) {
        painter_.aside.clear();
        if (distance && showDistance_->isChecked())
            painter_.aside =
                distance == 0U ? tr("solved") : tr("%n turn(s) from solved", nullptr, toInt(*distance));
        census_->mark(rules, distance);
        update();
    };
    // The tables take a moment to make, which a tab that is never opened should not cost.
    if (!isVisible() || setup().painting) {
        measurer_.abandon();
        show(std::nullopt);
        return;
    }
    measurer_.compute([shown = CubePainter::cubeIn(scene()).first, rules = setup().variant](
                          const StopFlag &) { return shortestSolution(shown, rules).size(); },
                      show);
}

void CubeWidget::showEvent(QShowEvent *event)
{
    BoardWidget::showEvent(event);
    measureDistance();
}

std::optional<std::size_t> CubeWidget::stickerAt(QPointF point) const
{
    const QRectF net = viewport().map(CubePainter::netArea);
    for (std::size_t sticker = 0; sticker < stickerCount; ++sticker) {
        if (stickerInNet(net, sticker).contains(point))
            return sticker;
    }
    return std::nullopt;
}

Spots CubeWidget::spots()
{
    const auto describe = [this](std::size_t sticker) {
        const Facelets colours = CubePainter::coloursIn(scene());
        return fill(tr("%1, sticker %2: %3"), faceName(faceOfSticker(sticker)), (sticker % 4) + 1,
                    colourName(colours.at(sticker)));
    };
    return {.count = stickerCount,
            .boxOf = [net = viewport().map(CubePainter::netArea)](
                         std::size_t sticker) { return stickerInNet(net, sticker); },
            .describe = describe,
            .push = [this](std::size_t, QPoint direction) { spin(direction * 15); }};
}

void CubeWidget::spin(QPointF degrees)
{
    painter_.camera.yaw += degrees.x();
    painter_.camera.pitch = std::clamp(painter_.camera.pitch + degrees.y(), -90.0, 90.0);
    update();
}

void CubeWidget::mousePressEvent(QMouseEvent *event)
{
    const bool left = event->button() == Qt::LeftButton;
    pointer_ = event->position();
    grabbed_ = left ? stickerAt(pointer_) : std::nullopt;
    spinning_ = left && !grabbed_ && viewport().map(CubePainter::solidAreaIn(scene())).contains(pointer_);
    if (grabbed_ && isPainting())
        paintSticker(*grabbed_);
    if (!grabbed_ && !spinning_)
        BoardWidget::mousePressEvent(event);
}

void CubeWidget::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - pointer_;
    if (spinning_) {
        pointer_ = event->position();
        spin(moved * 0.6);
    } else if (!grabbed_) {
        BoardWidget::mouseMoveEvent(event);
    } else if (isPainting()) {
        if (const std::optional<std::size_t> sticker = stickerAt(event->position()))
            paintSticker(*sticker);
    } else if (moved.manhattanLength() > viewport().scale * 0.45) {
        const std::size_t sticker = *grabbed_;
        const FaceAxes axes = axesOf(faceOfSticker(sticker));
        const bool across = std::abs(moved.x()) > std::abs(moved.y());
        const int sense = (across ? moved.x() : moved.y()) > 0 ? 1 : -1;
        grabbed_.reset();
        turnByHand(turnDragging(sticker, (across ? axes.across : axes.down) * sense));
    }
}

void CubeWidget::mouseReleaseEvent(QMouseEvent *event)
{
    grabbed_.reset();
    spinning_ = false;
    BoardWidget::mouseReleaseEvent(event);
}

} // namespace lab
