#include "core/classroom/exercises/wording.h"

#include "core/puzzles/chess/chess_setup.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/graph/graph_setup.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/knight/knight_setup.h"
#include "core/puzzles/queens/queens_setup.h"

namespace lab::exercises {
namespace {

template <class S>
const S *posedAs(const Job &job)
{
    return dynamic_cast<const S *>(job.setup.get());
}

QString searchRule(const Algorithm &algorithm)
{
    const QString &name = algorithm.name;
    if (name == "bfs")
        return Text::tr("Keep a queue. A node is marked when it joins the queue, and never joins it twice.");
    if (name == "dfs")
        return Text::tr(
            "Go on to the first successor that has not been visited, and backtrack when there is none. Going back to a node is not a visit.");
    if (name == "iddfs")
        return Text::tr(
            "Search depth first with the limits 0, 1, 2, … on the number of moves, skipping only nodes on the current path. List every round; each begins with the start. Going back is not a visit.");
    if (name == "idastar")
        return Text::tr(
            "Search depth first, skipping nodes on the current path. A node with f = g + h over the bound is not visited. The first bound is h of the start, and each next one the smallest f that was over. List every round; each begins with the start.");
    if (name == "greedy")
        return Text::tr(
            "Visit the waiting node with the smallest h; of equal ones, the first in alphabetical order. No node joins the queue twice.");
    const QString take =
        name == "ucs"
            ? Text::tr(
                  "Visit the waiting node with the smallest cost so far, g; of equal ones, the first in alphabetical order.")
            : Text::tr(
                  "Visit the waiting node with the smallest f = g + h, where g is the cost so far; of equal ones, the first in alphabetical order.");
    return take + u' ' +
           Text::tr(
               "A node is queued again only if it is reached more cheaply, and its dearer copy is then dropped.");
}

/// The picture has them too, but there a number may stand between two nodes.
QString estimatesLine(const Setup &setup)
{
    QStringList estimates;
    for (std::size_t node = 0; node < setup.markedPlaces(); ++node)
        estimates.append(setup.nameOf(placeAt(node)) + u'\u00A0' +
                         setup.costText(setup.estimate(placeAt(node)).value_or(0)));
    estimates.sort();
    return fill(Text::tr("The estimates h: %1."), estimates.join(", "));
}

QStringList pathRules(const Job &job)
{
    const Discipline discipline = job.algorithm.discipline;
    const bool orderMatters = discipline == Discipline::Queue || discipline == Discipline::Stack;
    QStringList rules{job.setup->statement() + u'.'};
    if (const auto *knight = posedAs<KnightSetup>(job)) {
        rules.first() +=
            u' ' + fill(Text::tr("The knight may jump over %1, but not land there. Each move costs 1."),
                        squareNames(knight->blocked));
        QStringList leaps;
        for (const Square leap : knightLeaps)
            leaps.append(QString::asprintf("(%+d,%+d)", leap.file, leap.rank).replace(u'-', u'−'));
        if (orderMatters)
            rules.append(fill(Text::tr("Try the moves in this order of (files right, ranks up): %1."),
                              leaps.join(u' ')));
        if (job.algorithm.usesEstimate())
            rules.append(Text::tr(
                "For a square dx files and dy ranks from the goal, h is the largest of dx/2, dy/2 and (dx+dy)/3, rounded up, plus 1 if that number and dx+dy are not both even or both odd."));
    } else {
        rules.first() += u' ' + Text::tr("Edges lead both ways, and the number on an edge is its cost.");
        if (orderMatters)
            rules.append(Text::tr("Try a node's neighbours in alphabetical order."));
        if (job.algorithm.usesEstimate())
            rules.append(estimatesLine(*job.setup));
    }
    return rules << searchRule(job.algorithm) + u' ' +
                        Text::tr("The search ends when the goal is visited, not when it is first seen.");
}

QStringList queensRules(const Job &job, const QueensSetup &setup)
{
    return {
        fill(
            Text::tr(
                "Complete the board to %1 queens, no two on one row, column or diagonal. The queens on %2 are given and stay, so their rows are skipped; dots mark the squares that they attack."),
            setup.size, squareNames(setup.placed)),
        job.algorithm.name == "forward-checking"
            ? Text::tr(
                  "Always fill the empty row with the fewest safe squares; of equal ones, the lowest. Try its safe squares from column a to the right, and take the last queen back as soon as any empty row has no safe square.")
            : Text::tr(
                  "Fill the rows from row 1 upwards, trying each from column a to the right. When a row has no safe square left, take the last queen back and move it on."),
        Text::tr(
            "Each placing of a queen on a safe square is a visit, even if it is taken back later. Stop at the first solution.")};
}

QStringList cubeRules()
{
    QStringList faces;
    for (std::size_t face = 0; face < faceCount; ++face) {
        const auto number = [face](std::size_t index) { return stickerNumber((4 * face) + index); };
        faces.append(fill(QStringLiteral("%1 (%2) %3 %4 / %5 %6"),
                          QString(faceLetter(static_cast<Face>(face))), colourName(static_cast<Face>(face)),
                          number(0), number(1), number(2), number(3))
                         .replace(u' ', u'\u00A0'));
    }
    return {
        fill(
            Text::tr(
                "The net shows a Pocket Cube, with its front, F, in the middle. When it is solved, the faces read, row by row: %1."),
            faces.join(";  ")),
        Text::tr(
            "A turn is named after its face: R is a quarter turn clockwise as you look at that face, R' is anticlockwise and R2 a half turn. Each counts as one move. The cube as a whole is not turned."),
        Text::tr(
            "A sticker scores 0, 1 or 2 for being on the same face as its home, a neighbouring one or the opposite one, plus the differences in row and in column within the face. The Manhattan sum adds up all 24.")};
}

QStringList gameRules(const Job &job)
{
    QStringList rules;
    if (const auto *kalah = posedAs<KalahSetup>(job)) {
        rules
            << Text::tr(
                   "South, who is MAX, is to move. A move sows all seeds of one of the mover's houses anticlockwise, one by one, into the mover's own store but never the other. A last seed in the store gives another move. A last seed in an empty house of the mover's, with seeds opposite, goes to the store with those. The game ends when either row is empty, and each player then stores their own row.")
            << fill(
                   Text::tr(
                       "Search %1 moves deep, an extra move counting as one, and try the houses from 1 up. A position is worth South's store minus North's."),
                   kalah->depth.value_or(0));
    } else if (const auto *game = posedAs<ChessSetup>(job)) {
        rules
            << Text::tr(
                   "White, who is MAX, is to move and plays up the board. Search two moves deep: one of White's, and Black's reply. A position is worth White's pawns minus Black's.")
            << Text::tr(
                   "Try the moves by the square that they leave, and then by the square that they reach, each in the order a1, b1, … h1, a2, … h8.")
            << "FEN: " + chess::fenOf(game->position());
    } else {
        rules << Text::tr(
            "MAX moves at the root, and the players take turns. Go depth first, taking the children from left to right.");
    }
    return rules
           << (job.algorithm.does(Trait::CutsOff)
                   ? Text::tr(
                         "Begin with α = −∞ and β = +∞, and cut off a node's remaining moves as soon as α ≥ β. What is cut off is not visited, and going back to a node is not a visit.")
                   : Text::tr("Nothing is cut off. Going back to a node is not a visit."));
}

QString orderQuestion(const Job &job)
{
    if (posedAs<KalahSetup>(job) != nullptr)
        return Text::tr(
            "Write each position as the houses that lead to it, with commas between positions, in this form:\nroot, 1, 1 2, 1 2 1, …");
    if (posedAs<ChessSetup>(job) != nullptr)
        return Text::tr(
            "Write each position as the moves that lead to it, with commas between positions, in this form:\nroot, Kd2, Kd2 Ke7, …");
    return posedAs<QueensSetup>(job) != nullptr
               ? Text::tr("List the squares on which a queen is placed, in order, with commas between them.")
               : Text::tr(
                     "List the nodes by name in the order in which they are visited, with commas between them.");
}

QString solutionQuestion(const Job &job)
{
    if (job.setup->isGame())
        return job.setup->namesMoves()
                   ? Text::tr("MAX's best first move. If several are as good, give any one.")
                   : Text::tr("The child of the root that MAX should move to.");
    if (posedAs<QueensSetup>(job) != nullptr)
        return Text::tr("The squares of all the queens in a solution.");
    if (posedAs<CubeSetup>(job) != nullptr)
        return Text::tr("A shortest sequence of turns that solves the cube.");
    return Text::tr("The path that the search finds, from the start to the goal.");
}

} // namespace

PathPromise promiseOf(const Algorithm &algorithm)
{
    if (algorithm.name == "dfs" || algorithm.name == "greedy")
        return PathPromise::Any;
    return algorithm.name == "bfs" || algorithm.name == "iddfs" ? PathPromise::FewestMoves
                                                                : PathPromise::Cheapest;
}

QString titleOf(const Worksheet &worksheet)
{
    return worksheet.puzzle->title() +
           (worksheet.algorithm.hasSteps() ? " · " + worksheet.algorithm.title : QString());
}

QStringList rulesOf(const Job &job)
{
    if (job.setup->isGame())
        return gameRules(job);
    if (const auto *queens = posedAs<QueensSetup>(job))
        return queensRules(job, *queens);
    return posedAs<CubeSetup>(job) != nullptr ? cubeRules() : pathRules(job);
}

QString labelOf(Part part, const Puzzle &puzzle)
{
    const bool isPath = &puzzle == &graphPuzzle || &puzzle == &knightPuzzle;
    const bool isGame = !isPath && &puzzle != &queensPuzzle && &puzzle != &cubePuzzle;
    if (part == Part::Order)
        return Text::tr("Order of visits");
    if (isGame)
        return part == Part::Solution ? Text::tr("Best move") : Text::tr("Value");
    if (isPath)
        return part == Part::Solution ? Text::tr("Path") : Text::tr("Cost");
    return part == Part::Solution ? Text::tr("Solution") : Text::tr("Manhattan sum");
}

QString questionOf(Part part, const Job &job)
{
    if (part != Part::Value)
        return part == Part::Order ? orderQuestion(job) : solutionQuestion(job);
    if (job.setup->isGame())
        return Text::tr("The minimax value of the root.");
    return posedAs<CubeSetup>(job) != nullptr
               ? Text::tr("Of the cube as it is shown, not divided by anything.")
               : Text::tr("The cost of that path.");
}

} // namespace lab::exercises
