#include "ui/boards/queens/queens_widget.h"

#include "core/puzzles/queens/fast_first.h"
#include "ui/boardkit/board_registry.h"
#include "ui/boards/queens/gallery_dialog.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"

#include <QAction>

namespace lab {

extern const BoardKind queensBoard{asBoardPainter<queensPainter>, makeBoardWidget<QueensWidget>};

QueensWidget::QueensWidget(Workbench &bench) : GridWidget(bench, queensPainter())
{
    setHint(tr("Click a square to place a queen of your own, or to take it off."));
    addCommand("hint", tr("Hint"), tr("Show a square that keeps a solution within reach."),
               [this] { showHint(); });
    addCommand("complete", tr("Complete"), tr("Place the queens that are missing."), [this] {
        withCompletion(
            [this](const std::vector<Square> &queens) { setQueens(queens, tr("complete the queens")); });
    });
    addCommand("clear", tr("Clear"), tr("Take your queens off the board."),
               [this] { setQueens({}, tr("clear the board")); });
    QAction *next = addCommand("nextSolution", tr("Next solution"), tr("Go on to the next solution (N)."),
                               [this] { nextSolution(); });
    next->setShortcut(Qt::Key_N);
    addAction(next);
    addCommand("gallery", tr("Gallery…"), tr("All solutions, grouped by symmetry."),
               [this] { openGallery(); });

    const auto forget = [this] {
        hinted_.reset();
        refusal_.reset();
    };
    connect(&bench, &Workbench::stepped, this, forget);
    connect(&bench.editor(), &DocumentEditor::changed, this, [this, forget] {
        forget();
        solver_.abandon();
        awaitedSolution_.reset();
    });
    connect(&bench.search(), &LiveSearch::changed, this, &QueensWidget::seekAwaitedSolution);
}

const BoardPainter &QueensWidget::boardPainter() const
{
    return bench().mode().veil() ? bareQueensPainter() : queensPainter();
}

QString QueensWidget::describe(Square square) const
{
    const std::vector<Square> &own = setup().placed;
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
    std::vector<Square> queens = setup().placed;
    if (std::erase(queens, square) > 0) {
        setQueens(queens, tr("remove a queen"));
        return;
    }
    if (const auto attacker =
            std::ranges::find_if(queens, [&](Square queen) { return queensAttack(queen, square); });
        attacker != queens.end())
        refusal_ = {*attacker, square};
    queens.push_back(square);
    setQueens(queens, tr("place a queen"));
}

void QueensWidget::withCompletion(const std::function<void(const std::vector<Square> &)> &use)
{
    refusal_.reset();
    bench().player().toStart();
    bench().commentary().say(tr("Looking for a solution that keeps your queens…"));
    solver_.compute(
        [given = setup()](const StopFlag &stop) {
            Budget budget({.time = std::chrono::seconds(10)}, {stop});
            const Answer answer = fastQueensSolution(given, budget);
            return std::pair(answer.moves, budget.stopped());
        },
        [this, use](const std::pair<std::optional<std::vector<Place>>, bool> &result) {
            const auto &[moves, timedOut] = result;
            if (!moves) {
                const QString none = setup().placed.empty()
                                         ? tr("This board has no solution.")
                                         : tr("No solution keeps all of these queens. Take one off.");
                bench().commentary().say(
                    timedOut ? tr("Ten seconds were not enough to find a solution or to rule one out.")
                             : none);
                return;
            }
            bench().commentary().say({});
            std::vector<Square> queens;
            for (const Place place : *moves)
                queens.push_back(setup().board().squareOf(place));
            use(queens);
        });
}

void QueensWidget::showHint()
{
    withCompletion([this](const std::vector<Square> &queens) {
        // Both are sorted by rank, so the first difference is the first empty rank.
        const auto missing = std::ranges::mismatch(queens, setup().placed).in1;
        if (missing == queens.end()) {
            bench().commentary().say(tr("Your queens are already a solution."));
            return;
        }
        hinted_ = *missing;
        bench().commentary().say(
            fill(tr("Try %1: there is a solution with it and all of your queens."), squareName(*missing)));
    });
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
    if (hinted_) {
        const qreal side = std::max(grid.side(), 20.0);
        drawMarker(painter, squareAround(grid.centreOf(*hinted_), side * 0.43), Marker::Waiting);
        painter.setOpacity(0.55);
        drawPiece(painter, squareAround(grid.centreOf(*hinted_), side * 0.34), Piece::Queen, Qt::white);
    }
}

} // namespace lab
