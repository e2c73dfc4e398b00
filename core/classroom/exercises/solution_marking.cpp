#include "core/classroom/exercises/solution_marking.h"

#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/written_numbers.h"
#include "core/classroom/exercises/written_visits.h"
#include "core/families/game/game_setup.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/queens/queens_setup.h"
#include "core/puzzles/tree/tree_setup.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

Mark wrongAt(std::size_t item, const QString &note)
{
    return {Mark::Kind::Wrong, note, item};
}

Mark unreadable(const QString &note)
{
    return {Mark::Kind::Unreadable, note};
}

Mark namesNothing(const QString &text)
{
    return unreadable(fill(Text::tr("%1 names nothing in this puzzle."), quoted(text)));
}

/// For an answer that has no place for remarks.
template <class Items>
std::optional<Mark> markOfRemarks(const Items &items)
{
    for (const auto &item : items) {
        if (!item.remarks.isEmpty())
            return unreadable(
                fill(Text::tr("%1 is more than the page asks for."), quoted(item.remarks.first())));
    }
    return std::nullopt;
}

OrMark<WrittenVisits> placesIn(const Setup &setup, const QString &text)
{
    WrittenVisits visits = readPlaceNames(setup, text);
    for (std::size_t item = 0; item < visits.size(); ++item) {
        if (visits[item].kind != WrittenVisit::Kind::Known)
            return tl::unexpected(Mark{Mark::Kind::Unreadable, visits[item].fault, item + 1});
    }
    if (visits.empty())
        return tl::unexpected(namesNothing(text));
    return visits;
}

/// "S-A, A-G" as S, A, G.
OrMark<WrittenVisits> withEdgesJoined(WrittenVisits visits, const QString &text)
{
    bool isChain = visits.size() >= 4 && visits.size() % 2 == 0;
    for (std::size_t end = 1; isChain && end + 1 < visits.size(); end += 2)
        isChain = visits[end].line == visits[end + 1].line;
    if (!isListOfEdges(text))
        return isChain ? tl::unexpected(unreadable(
                             Text::tr("This may be a list of edges. Write each node of the path once.")))
                       : OrMark<WrittenVisits>(visits);
    visits.erase(std::ranges::unique(visits, {}, &WrittenVisit::line).begin(), visits.end());
    return visits;
}

OrMark<Path> pathAlong(const Job &job, const PathSpace &space, const WrittenVisits &visits)
{
    const Setup &setup = *job.setup;
    Path path;
    Place here = space.start;
    RemarkChecker checker;
    std::optional<RemarkFault> remarked;
    for (std::size_t item = 0; item < visits.size(); ++item) {
        const Place place = visits[item].line.front();
        if (item > 0 || place != here) {
            const std::vector<Successor> moves = space.successors(here);
            const auto move = std::ranges::find(moves, place, &Successor::place);
            if (move == moves.end())
                return tl::unexpected(
                    wrongAt(item + 1, fill(Text::tr("Item %1: no move leads from %2 to %3."), item + 1,
                                           setup.nameOf(here), setup.nameOf(place))));
            here = place;
            path.moves.push_back(here);
            path.cost += move->cost;
        }
        for (const QString &remark : visits[item].remarks) {
            if (!remarked)
                remarked = checker.check(
                    remark, visits[item].text,
                    pathNumbers(setup, job.algorithm, path.cost, space.estimate(here), path.moves.size()));
        }
    }
    if (here != space.goal)
        return tl::unexpected(wrongAt(
            visits.size() + 1, fill(Text::tr("It ends at %1, which is not the goal."), setup.nameOf(here))));
    if (remarked)
        return tl::unexpected(unreadable(remarked->reason));
    return path;
}

/// A column for each row, "1 5 8 6 3 7 2 4" or "aehfcgbd", as squares. A spreadsheet makes "15,863,724" of
/// it.
QString asSquares(const QString &text, int size)
{
    static const QRegularExpression between(R"(^\s*x\s*=|[\s,.;()\[\]{}]|(?<=\w)-)");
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
    const OrMark<WrittenVisits> visits = placesIn(setup, asSquares(text, setup.size));
    if (!visits)
        return visits.error();
    if (const std::optional<Mark> remarked = markOfRemarks(*visits))
        return *remarked;
    std::vector<Square> queens = setup.placed;
    std::vector<Square> written;
    for (std::size_t item = 0; item < visits->size(); ++item) {
        const Place place = (*visits)[item].line.front();
        if (place == setup.nowhere())
            continue;
        const Square square = setup.board().squareOf(place);
        if (std::ranges::count(written, square) > 0)
            return wrongAt(item + 1, fill(Text::tr("%1 is written twice."), squareName(square)));
        written.push_back(square);
        if (std::ranges::count(setup.placed, square) > 0)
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
            visits->size() + 1,
            fill(Text::tr("With the given ones there are only %1 queens of %2."), queens.size(), setup.size));
    if (written.size() != queens.size() && written.size() + setup.placed.size() != queens.size())
        return unreadable(Text::tr("Some of the given queens are written, and some are not."));
    return {};
}

OrMark<std::vector<Turn>> turnsIn(const QString &text)
{
    static const QRegularExpression turnsAlone(R"(^[a-z][-a-z2' ]*$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const ListItems items = listedItems(text);
    if (const std::optional<Mark> remarked = markOfRemarks(items))
        return tl::unexpected(*remarked);
    QStringList words;
    for (const ListItem &item : items)
        words.append(item.text);
    QString line = words.join(u' ');
    // A scramble may have comments and commutators, but an answer is its turns and no more.
    if (!line.contains(turnsAlone) || line.endsWith(u'-') ||
        (text.contains(u'[') && items.size() == 2 && text.contains(u',')))
        return tl::unexpected(unreadable(fill(Text::tr("%1 cannot be read as turns."), quoted(text))));
    return parseScramble(line.replace(u'-', u' ')).map_error([](const Error &error) {
        return unreadable(error.message);
    });
}

Mark markTurns(const CubeSetup &setup, const Answer &best, const QString &text)
{
    const OrMark<std::vector<Turn>> written = turnsIn(text);
    if (!written)
        return written.error();
    const std::vector<Turn> &turns = *written;
    if (std::ranges::any_of(turns, &Turn::wholeCube))
        return wrongAt(0, Text::tr("The cube as a whole is not to be turned."));
    Facelets colours = setup.givenColours();
    for (const Turn turn : turns)
        colours = rearranged(colours, sourcesOf(turn));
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
            turned.settle() ? shortestSolution(turned.start(), turned.variant).size() : shortest;
        if (left + made > shortest)
            return wrongAt(made,
                           fill(Text::tr("Move %1, %2, brings the cube no nearer: %n more would be needed.",
                                         nullptr, toInt(left)),
                                made, turnName(turns[made - 1])));
    }
    return wrongAt(turns.size() + 1, Text::tr("The cube is not yet solved after these turns."));
}

/// Each thing that a cell names, read as a move at the root.
WrittenVisits rootMovesIn(const Setup &setup, const QString &text)
{
    static const QRegularExpression noun(
        R"((?:^|(?<=: ))(?:house|rumah|lubang|move|langkah|gerakan|child|anak|node|simpul)\s+(?=\w))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression count(R"(^\s*([1-9]\d?)(?:[.,]00?|\.)?\s*$)");
    static const QRegularExpression blanks(R"(\s+)");
    const QString bare = QString(text).remove(noun).replace(count, "\\1");
    WrittenVisits moves;
    if (const auto *tree = dynamic_cast<const TreeSetup *>(&setup)) {
        if (const FlatTree::Entry &root = tree->tree()[{}];
            bare.contains(count) && bare.toUInt() <= root.childCount)
            return {{.text = bare, .line = {root.child(bare.toUInt() - 1)}}};
        moves = readPlaceNames(setup, bare);
        // "A → B" is the move from the root to B.
        if (moves.size() > 1 && moves.front().kind == WrittenVisit::Kind::Known &&
            moves.front().line.empty() && moves.front().remarks.isEmpty())
            moves.erase(moves.begin());
        return moves;
    }
    // One move may have blanks in it: "d3 - d4".
    if (WrittenVisit whole = readGameMove(setup, {}, bare); whole.kind == WrittenVisit::Kind::Known)
        return {std::move(whole)};
    for (const auto &[item, remarks] : listedItems(withMovesClosedUp(setup, bare))) {
        for (const QString &word : item.split(blanks)) {
            moves.push_back(readGameMove(setup, {}, word));
            moves.back().remarks = remarks;
        }
    }
    return moves;
}

Mark markRootMove(const Job &job, const Answer &exact, const WrittenVisit &move)
{
    if (move.kind != WrittenVisit::Kind::Known)
        return wrongAt(0, move.fault);
    const auto *scores = exact.found<MoveScores>();
    for (const MoveScore &scored : scores != nullptr ? scores->result.moves : std::vector<MoveScore>()) {
        if (move.line != std::vector{scored.move})
            continue;
        const auto shown = [&](Cost value) { return shownNumber(writtenValue(*job.setup, value)); };
        return scored.score.value == exact.cost
                   ? Mark()
                   : wrongAt(0, fill(Text::tr("%1 is worth %2, and the best move %3."), quoted(move.text),
                                     shown(scored.score.value), shown(exact.cost.value_or(0))));
    }
    return wrongAt(0, fill(Text::tr("%1 is not a child of the root."), quoted(move.text)));
}

Mark markBestMove(const Job &job, const QString &text)
{
    const WrittenVisits moves = rootMovesIn(*job.setup, text);
    if (moves.empty())
        return namesNothing(text);
    if (const auto unknown = std::ranges::find(moves, WrittenVisit::Kind::Unknown, &WrittenVisit::kind);
        unknown != moves.end())
        return unreadable(unknown->fault);
    if (const std::optional<Mark> remarked = markOfRemarks(moves))
        return *remarked;
    // Alpha-beta has only bounds for the other moves, so it cannot tell which are as good.
    const Answer exact =
        execute(Job(job.setup, findAlgorithm(*job.setup, "minimax").value_or(job.algorithm))).answer;
    if (moves.size() == 1)
        return markRootMove(job, exact, moves.front());

    // Several are a choice that was left open, or else a line of play. Only the first is plainly wrong.
    const QString several = Text::tr("Several moves are written, and the page asks for one.");
    const bool areRivals =
        (!job.setup->namesMoves() || text.contains(u',')) &&
        std::ranges::all_of(moves, [](const WrittenVisit &move) { return move.line.size() == 1; });
    for (const WrittenVisit &move : std::span(moves).first(areRivals ? moves.size() : 1)) {
        if (const Mark mark = markRootMove(job, exact, move); mark.kind == Mark::Kind::Wrong)
            return wrongAt(0, several + u' ' + mark.note);
    }
    return unreadable(several);
}

} // namespace

OrMark<Path> readPath(const Job &job, const PathSpace &space, const QString &text)
{
    return placesIn(*job.setup, text)
        .and_then([&](const WrittenVisits &visits) { return withEdgesJoined(visits, text); })
        .and_then([&](const WrittenVisits &visits) { return pathAlong(job, space, visits); });
}

Mark markSolution(const Job &job, const Answer &best, const QString &text)
{
    if (const auto *queens = dynamic_cast<const QueensSetup *>(job.setup.get()))
        return markQueens(*queens, text);
    if (const auto *cube = dynamic_cast<const CubeSetup *>(job.setup.get()))
        return markTurns(*cube, best, text);
    return markBestMove(job, text);
}

} // namespace lab::exercises
