#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/marking.h"
#include "core/classroom/exercises/path_space.h"
#include "core/classroom/exercises/wording.h"
#include "core/classroom/exercises/written_visits.h"
#include "core/game/game_setup.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/queens/queens_setup.h"
#include "core/puzzles/tree/tree_setup.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

template <class T>
using OrMark = tl::expected<T, Mark>;

Mark wrongAt(std::size_t item, const QString &note)
{
    return {Mark::Kind::Wrong, note, item};
}

OrMark<std::vector<Place>> placesIn(const Setup &setup, const QString &text)
{
    std::vector<Place> places;
    for (const WrittenVisit &visit : readPlaceNames(setup, text)) {
        if (visit.kind != WrittenVisit::Kind::Known)
            return tl::unexpected(Mark{Mark::Kind::Unreadable, visit.fault, places.size() + 1});
        places.push_back(visit.line.front());
    }
    if (places.empty())
        return tl::unexpected(
            Mark{Mark::Kind::Unreadable, fill(Text::tr("%1 names nothing in this puzzle."), quoted(text))});
    return places;
}

OrMark<Path> pathIn(const Setup &setup, const PathSpace &space, const QString &text)
{
    return placesIn(setup, text).and_then([&](const std::vector<Place> &places) -> OrMark<Path> {
        Path path;
        Place here = space.start;
        for (std::size_t item = places.front() == here ? 1 : 0; item < places.size(); ++item) {
            const std::vector<Successor> moves = space.successors(here);
            const auto move = std::ranges::find(moves, places[item], &Successor::place);
            if (move == moves.end())
                return tl::unexpected(
                    wrongAt(item + 1, fill(Text::tr("Item %1: no move leads from %2 to %3."), item + 1,
                                           setup.nameOf(here), setup.nameOf(places[item]))));
            here = move->place;
            path.moves.push_back(here);
            path.cost += move->cost;
        }
        if (here != space.goal)
            return tl::unexpected(
                wrongAt(places.size() + 1,
                        fill(Text::tr("It ends at %1, which is not the goal."), setup.nameOf(here))));
        return path;
    });
}

Mark markPath(const Job &job, const PathSpace &space, const Answer &best, const QString &text)
{
    const OrMark<Path> path = pathIn(*job.setup, space, text);
    if (!path)
        return path.error();
    const PathPromise promise = promiseOf(job.algorithm);
    if (promise == PathPromise::FewestMoves && best.moves && path->moves.size() > best.moves->size())
        return wrongAt(
            0, fill(Text::tr("It has %1 moves, and %2 are enough."), path->moves.size(), best.moves->size()));
    if (promise == PathPromise::Cheapest && best.cost && path->cost > *best.cost)
        return wrongAt(0, fill(Text::tr("It costs %1, and the cheapest path costs %2."),
                               job.setup->costText(path->cost), job.setup->costText(*best.cost)));
    return {};
}

/// A column for each row, "1 5 8 6 3 7 2 4" or "aehfcgbd", as squares. A spreadsheet makes "15,863,724" of
/// it.
QString asSquares(const QString &text, int size)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}])");
    static const QRegularExpression columnsAlone("^(?:[1-9]+|[a-i]+)$");
    const QString columns = text.toLower().remove(between);
    if (columns.size() != size || !columns.contains(columnsAlone))
        return text;
    std::vector<Square> squares;
    for (const QChar column : columns)
        squares.push_back(
            {column.isDigit() ? column.digitValue() - 1 : column.unicode() - u'a', toInt(squares.size())});
    return squareNames(squares);
}

Mark markQueens(const QueensSetup &setup, const QString &text)
{
    const OrMark<std::vector<Place>> places = placesIn(setup, asSquares(text, setup.size));
    if (!places)
        return places.error();
    std::vector<Square> queens = setup.placed;
    for (std::size_t item = 0; item < places->size(); ++item) {
        const Square square = setup.board().squareOf((*places)[item]);
        if ((*places)[item] == setup.nowhere() || std::ranges::count(queens, square) > 0)
            continue;
        const auto attacker =
            std::ranges::find_if(queens, [&](Square queen) { return queensAttack(queen, square); });
        if (attacker != queens.end())
            return wrongAt(item + 1,
                           fill(Text::tr("The queens on %1 and %2 attack each other %3."),
                                squareName(*attacker), squareName(square), attackLine(*attacker, square)));
        queens.push_back(square);
    }
    if (std::ssize(queens) < setup.size)
        return wrongAt(
            places->size() + 1,
            fill(Text::tr("With the given ones there are only %1 queens of %2."), queens.size(), setup.size));
    return {};
}

Mark markTurns(const CubeSetup &setup, const Answer &best, const QString &text)
{
    const Result<std::vector<Turn>> written = parseScramble(listedItems(text).join(u' ').replace(u'-', u' '));
    if (!written || written->empty())
        return {Mark::Kind::Unreadable, written
                                            ? fill(Text::tr("%1 names nothing in this puzzle."), quoted(text))
                                            : written.error().message};
    Facelets colours = setup.givenColours();
    std::vector<Turn> turns;
    for (const Turn turn : *written) {
        colours = rearranged(colours, sourcesOf(turn));
        appendTurn(turns, turn);
    }
    const std::size_t shortest = best.moves ? best.moves->size() : 0;
    if (colours == solvedFacelets())
        return turns.size() <= shortest ? Mark()
                                        : wrongAt(0, fill(Text::tr("It has %1 moves, and %2 are enough."),
                                                          turns.size(), shortest));

    // The first mistake is the first turn that brings the cube no nearer.
    CubeSetup turned = setup;
    for (std::size_t made = 1; made <= turns.size(); ++made) {
        turned.scramble.push_back(turns[made - 1]);
        const std::size_t left =
            turned.settle() ? shortestSolution(turned.start(), turned.rules).size() : shortest;
        if (left + made > shortest)
            return wrongAt(made,
                           fill(Text::tr("Move %1, %2, brings the cube no nearer: %n more would be needed.",
                                         nullptr, toInt(left)),
                                made, turnName(turns[made - 1])));
    }
    return wrongAt(turns.size() + 1, Text::tr("The cube is not yet solved after these turns."));
}

/// The first move of what is written: a line may follow it, and the tree's root may come before it.
WrittenVisit firstMoveIn(const Setup &setup, const QString &text)
{
    static const QRegularExpression noun(R"(^(?:house|rumah|lubang|move|langkah|child|anak|node|simpul)\s*)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString bare = QString(text).remove(noun);
    const std::optional<double> number = numberInCell(bare);
    const bool isCount = number && *number >= 1 && *number < 100 && *number == std::floor(*number);
    const auto *tree = dynamic_cast<const TreeSetup *>(&setup);
    if (tree == nullptr)
        return readGameMove(setup, {},
                            isCount ? plainNumber(*number) : listedItems(bare).value(0).section(u' ', 0, 0));
    if (const FlatTree::Entry &root = tree->tree()[{}]; isCount && *number <= root.childCount)
        return {.line = {root.child(static_cast<std::uint32_t>(*number) - 1)}};
    const WrittenVisits visits = readPlaceNames(setup, bare);
    for (const WrittenVisit &visit : visits) {
        if (visit.kind != WrittenVisit::Kind::Known || visit.line.size() == 1)
            return visit;
        if (!visit.line.empty())
            break;
    }
    return {text,
            visits.empty() ? WrittenVisit::Kind::Unknown : WrittenVisit::Kind::Impossible,
            {},
            fill(Text::tr("%1 is not a child of the root."), quoted(text))};
}

Mark markBestMove(const Job &job, const QString &text)
{
    const WrittenVisit move = firstMoveIn(*job.setup, text);
    if (move.kind != WrittenVisit::Kind::Known)
        return {move.kind == WrittenVisit::Kind::Unknown ? Mark::Kind::Unreadable : Mark::Kind::Wrong,
                move.fault};
    // Alpha-beta has only bounds for the other moves, so it cannot tell which are as good.
    const Answer exact =
        execute(Job(job.setup, findAlgorithm(*job.setup, "minimax").value_or(job.algorithm))).answer;
    const auto *scores = exact.found<MoveScores>();
    for (const MoveScore &scored : scores != nullptr ? scores->result.moves : std::vector<MoveScore>()) {
        if (scored.move != move.line.front())
            continue;
        const auto shown = [&](Cost value) { return plainNumber(writtenValue(*job.setup, value)); };
        return scored.score.value == exact.cost
                   ? Mark()
                   : wrongAt(0, fill(Text::tr("%1 is worth %2, and the best move %3."), quoted(text),
                                     shown(scored.score.value), shown(exact.cost.value_or(0))));
    }
    return {Mark::Kind::Unreadable, fill(Text::tr("%1 is not a move."), quoted(text))};
}

} // namespace

Mark markSolution(const Job &job, const Answer &best, const QString &text)
{
    if (const auto *queens = dynamic_cast<const QueensSetup *>(job.setup.get()))
        return markQueens(*queens, text);
    if (const auto *cube = dynamic_cast<const CubeSetup *>(job.setup.get()))
        return markTurns(*cube, best, text);
    const std::optional<PathSpace> space = pathSpaceOf(*job.setup);
    return space ? markPath(job, *space, best, text) : markBestMove(job, text);
}

std::optional<Cost> costOfPath(const Setup &setup, const QString &text)
{
    const std::optional<PathSpace> space = pathSpaceOf(setup);
    if (!space)
        return std::nullopt;
    const OrMark<Path> path = pathIn(setup, *space, text);
    return path ? std::optional(path->cost) : std::nullopt;
}

} // namespace lab::exercises
