#include "ui/boards/queens/queens_widget.h"

#include "ui/boardkit/board_registry.h"
#include "ui/boards/queens/gallery_dialog.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"

#include <QAction>

namespace lab {

extern const BoardKind queensBoard{.painter = asBoardPainter<queensPainter>,
                                   .makeWidget = makeBoardWidget<QueensWidget>,
                                   .topic = Topic::Constraints,
                                   .pitch = [] { return Text::tr("Backtracking, row by row"); }};

QueensWidget::QueensWidget(Workbench &bench) : GridWidget(bench, queensPainter())
{
    setHint(tr("Click a square to place a queen of your own, or to take it off."));
    addCommand({"clear", Glyph::Bin}, tr("Clear"), tr("Take your queens off the board."),
               [this] { setQueens({}, tr("clear the board")); });
    QAction *next = addCommand({"nextSolution", Glyph::ToEnd}, tr("Next solution"),
                               tr("Go on to the next solution (N)."), [this] { nextSolution(); });
    next->setShortcut(Qt::Key_N);
    addAction(next);
    addCommand({"gallery", Glyph::Grid}, tr("Gallery…"), tr("All solutions, grouped by symmetry."),
               [this] { openGallery(); });

    connect(&bench, &Workbench::stepped, this, [this] { refusal_.reset(); });
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        refusal_.reset();
        awaitedSolution_.reset();
    });
    connect(&bench.trial(), &Trial::changed, this, [this, &trial = bench.trial()] {
        refusal_.reset();
        tried_ = setup().withQueens(trial.line());
        std::ranges::sort(tried_.placed, {}, &Square::rank);
    });
    connect(&bench.search(), &LiveSearch::changed, this, &QueensWidget::seekAwaitedSolution);
}

Scene QueensWidget::scene() const
{
    Scene scene = GridWidget::scene();
    scene.setup = &shown();
    return scene;
}

const BoardPainter &QueensWidget::boardPainter() const
{
    return bench().mode().veil() ? bareQueensPainter() : queensPainter();
}

QString QueensWidget::describe(Square square) const
{
    const std::vector<Square> &own = shown().placed;
    if (std::ranges::count(own, square) > 0)
        return listed({squareName(square), tr("your queen")});
    const auto attacker =
        std::ranges::find_if(own, [&](Square queen) { return queensAttack(queen, square); });
    return listed({squareName(square),
                   attacker == own.end() ? QString() : fill(tr("attacked from %1"), squareName(*attacker))});
}

void QueensWidget::setQueens(std::vector<Square> queens, const QString &description)
{
    if (queens == setup().placed)
        return;
    auto draft = std::make_unique<QueensSetup>(setup());
    draft->placed = std::move(queens);
    // Someone who places queens wants to see their own, not the search's answer.
    if (commit(std::move(draft), description))
        bench().player().toStart();
}

void QueensWidget::click(Square square, Qt::MouseButton button)
{
    if (button != Qt::LeftButton)
        return;
    const auto play = [&] { bench().trial().play(setup().board().placeOf(square)); };
    std::vector<Square> queens = shown().placed;
    if (std::erase(queens, square) > 0) {
        isTried() ? play() : setQueens(queens, tr("remove a queen"));
        return;
    }
    if (const auto attacker =
            std::ranges::find_if(queens, [&](Square queen) { return queensAttack(queen, square); });
        attacker != queens.end())
        refusal_ = {*attacker, square};
    queens.push_back(square);
    isTried() ? play() : setQueens(queens, tr("place a queen"));
}

void QueensWidget::nextSolution()
{
    const Player &player = bench().player();
    const std::span<const StepIndex> found = player.run()->timeline().goalSteps();
    const auto passed = toSize(std::ranges::upper_bound(found, player.cursor()) - found.begin());
    if (setup().task == QueensSetup::Task::First && passed > 0) {
        auto draft = std::make_unique<QueensSetup>(setup());
        draft->task = QueensSetup::Task::All;
        if (!commit(std::move(draft), tr("look for all solutions")))
            return;
    }
    if (!bench().algorithm().hasSteps())
        bench().editor().chooseAlgorithm(fittingAlgorithms(setup()).front().name);
    bench().player().seek(player.cursor());
    awaitedSolution_ = passed;
    seekAwaitedSolution();
}

void QueensWidget::seekAwaitedSolution()
{
    if (!awaitedSolution_)
        return;
    const std::span<const StepIndex> found = bench().player().run()->timeline().goalSteps();
    if (const std::size_t wanted = *awaitedSolution_; wanted < found.size()) {
        awaitedSolution_.reset();
        bench().player().seek(found[wanted]);
    } else if (!bench().runner().isRunning()) {
        awaitedSolution_.reset();
        bench().player().toEnd();
    }
}

void QueensWidget::openGallery()
{
    if (setup().size > QueensSetup::largestCountedSize) {
        emit refused(
            fill(tr("The gallery shows boards up to a size of %1."), QueensSetup::largestCountedSize));
        return;
    }
    auto *gallery = new GalleryDialog(setup().size, this);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &GalleryDialog::chosen, this, [this](const std::vector<Square> &queens) {
        if (toInt(queens.size()) == setup().size)
            setQueens(queens, tr("show a solution"));
    });
    gallery->open();
}

void QueensWidget::paintOverlay(QPainter &painter, const Viewport &view) const
{
    const SquareGrid grid(setup().board(), view);
    if (refusal_)
        drawAttack(painter, grid, refusal_->first, refusal_->second);
    if (const std::optional<Move> hinted = isTried() ? bench().trial().hinted() : std::nullopt) {
        const qreal side = std::max(grid.side(), 20.0);
        drawMarker(painter, squareAround(grid.centreOf(*hinted), side * 0.43), Marker::Waiting);
        painter.setOpacity(0.55);
        drawPiece(painter, squareAround(grid.centreOf(*hinted), side * 0.34), Piece::Queen, Qt::white);
    }
}

} // namespace lab
