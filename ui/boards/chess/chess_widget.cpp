#include "ui/boards/chess/chess_widget.h"

#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/names.h"
#include "ui/boardkit/board_registry.h"
#include "ui/boardkit/match/move_list.h"
#include "ui/boards/chess/evaluation_view.h"
#include "ui/boards/chess/score_list.h"

#include <QMenu>
#include <QMouseEvent>

namespace lab {

extern const BoardKind chessBoard{.painter = chessPainter,
                                  .makeWidget = makeBoardWidget<ChessWidget>,
                                  .topic = Topic::Games,
                                  .pitch = [] { return Text::tr("See why the computer moves"); },
                                  .opening = Activity::Try};

ChessWidget::ChessWidget(Workbench &bench) : MatchWidget(bench, chessPainter())
{
    addTool({"moveTool", Glyph::Pointer, Shelf::Both}, tr("Move pieces"),
            tr("Drag a piece, or click it and then its square."), [this] { asksWhyNot_ = false; });
    addTool({"whyNotTool", Glyph::Why, Shelf::Both}, tr("Why not?"),
            tr("Make any move to see the line that refutes it. The game stays as it is."),
            [this] { asksWhyNot_ = true; });
    addCommands();
    connect(&bench, &Workbench::stepped, this, [this] { select({}); });
    connect(&bench, &Workbench::stopAsked, this, [this] {
        analyst_.stop();
        select({});
    });
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        analyst_.abandon();
        select({});
        showChessCommands();
    });
}

QList<QWidget *> ChessWidget::makeExtraViews()
{
    auto *view = new EvaluationView(bench(), *this);
    connect(view, &EvaluationView::termPointedAt, this, [this](std::optional<chess::Term> term) {
        painter_.handling.term = term;
        update();
    });
    connect(&bench().editor(), &DocumentEditor::changed, view, [this, before = setup().task]() mutable {
        if (std::exchange(before, setup().task) != setup().task && before == ChessSetup::Task::Evaluate)
            emit extraViewWanted();
    });
    auto *scores = new ScoreList(bench());
    connect(scores, &ScoreList::moveChosen, this, &ChessWidget::explain);
    return {view, makeMovesView(scores)};
}

QList<QAction *> ChessWidget::makeTryCommands()
{
    return MatchWidget::makeTryCommands() << draw_;
}

MoveListView *ChessWidget::makeMoveList()
{
    MoveListView *moves = MatchWidget::makeMoveList();
    const auto pair = [this, moves] { moves->setPaired(setup().moverAt(0) == chess::Colour::Black); };
    connect(&bench().editor(), &DocumentEditor::changed, moves, pair);
    pair();
    return moves;
}

std::optional<Target> ChessWidget::targetAt(QPointF point) const
{
    const std::optional<chess::Square> square = grid().squareAt(point);
    if (!square)
        return std::nullopt;
    return Target{.name = chess::nameOf(*square), .spans = [square](Place place) {
                      const chess::Move move = chess::moveAt(place);
                      return move.from() == square || move.to() == square;
                  }};
}

std::optional<QRectF> ChessWidget::boxOf(Place place) const
{
    return grid().rectOf(chess::moveAt(place).to());
}

Spots ChessWidget::spots()
{
    return grid().spots(setup().position().diagram().pieces);
}

void ChessWidget::showHint(std::optional<Place> move)
{
    painter_.handling.hint = move ? std::optional(chess::moveAt(*move)) : std::nullopt;
    select({});
}

void ChessWidget::select(std::optional<chess::Square> square)
{
    painter_.handling.selected = square;
    painter_.handling.hand.reset();
    update();
}

void ChessWidget::mousePressEvent(QMouseEvent *event)
{
    const std::optional<chess::Square> square = grid().squareAt(event->position());
    const std::optional<chess::Square> selected = painter_.handling.selected;
    const chess::Position &position = setup().position();
    const bool own = square && contains(position.pieces(position.sideToMove()), *square);
    if (!square || event->button() != Qt::LeftButton) {
        select({});
        MatchWidget::mousePressEvent(event);
    } else if (selected && !own) {
        tryMove(*selected, *square, false);
    } else if (!(asksWhyNot_ ? showsGame() : humanMayMove())) {
        select({});
    } else if (own) {
        pressedSelected_ = selected == square;
        finishAnimation();
        select(square);
        emit hintChanged(hint());
    } else if (position.pieceAt(*square)) {
        emit refused(fill(tr("It is %1's move."), chess::nameOf(position.sideToMove())));
    } else {
        MatchWidget::mousePressEvent(event);
    }
}

void ChessWidget::mouseMoveEvent(QMouseEvent *event)
{
    if (!painter_.handling.selected || !event->buttons().testFlag(Qt::LeftButton)) {
        MatchWidget::mouseMoveEvent(event);
        return;
    }
    painter_.handling.hand = event->position();
    update();
}

void ChessWidget::mouseReleaseEvent(QMouseEvent *event)
{
    MatchWidget::mouseReleaseEvent(event);
    const std::optional<chess::Square> from = painter_.handling.selected;
    const std::optional<chess::Square> to = grid().squareAt(event->position());
    if (from && to && from != to)
        tryMove(*from, *to, true);
    else
        select(from == to && !pressedSelected_ ? from : std::nullopt);
}

void ChessWidget::tryMove(chess::Square from, chess::Square to, bool dragged)
{
    select({});
    const chess::MoveList legal = legalMoves(setup().position());
    const auto *move =
        std::ranges::find_if(legal, [&](chess::Move any) { return any.from() == from && any.to() == to; });
    const QString obstacle =
        move == legal.end() ? hiddenObstacle(setup().position(), bitOf(from), to) : QString();
    if (!obstacle.isEmpty())
        emit refused(obstacle);
    else if (move == legal.end())
        emit refused(fill(setup().position().inCheck() ? tr("%1 to %2 is illegal: the king is in check.")
                                                       : tr("%1 to %2 is illegal."),
                          chess::nameOf(from), chess::nameOf(to)));
    else if (move->isPromotion())
        askForPromotion(from, to);
    else
        use(*move, dragged);
}

void ChessWidget::askForPromotion(chess::Square from, chess::Square to)
{
    auto *menu = new QMenu(this);
    menu->setObjectName("promotion");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet(fill(QStringLiteral("QMenu { icon-size: %1px; }"), qRound(grid().side() * 0.7)));
    for (const chess::PieceKind kind : chess::promotionKinds) {
        menu->addAction(chessPieceIcon({setup().position().sideToMove(), kind}), chess::nameOf(kind), this,
                        [this, move = chess::Move(from, to, kind)] { use(move, false); })
            ->setObjectName(QStringLiteral("promoteTo") + letterOf(kind));
    }
    connect(&bench().editor(), &DocumentEditor::changed, menu, &QMenu::close);
    menu->setActiveAction(menu->actions().first());
    menu->popup(mapToGlobal(grid().rectOf(to).topLeft().toPoint()));
}

void ChessWidget::use(chess::Move move, bool dragged)
{
    if (asksWhyNot_)
        explain(chess::placeOf(move));
    else
        playMove(chess::placeOf(move), {}, !dragged);
}

} // namespace lab
