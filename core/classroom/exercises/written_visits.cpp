#include "core/classroom/exercises/written_visits.h"

#include "core/classroom/exercises/list_text.h"
#include "core/puzzles/chess/chess_setup.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/run/names.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

using VisitKind = WrittenVisit::Kind;

/// "F R'", or from the goal's end "G F R'".
WrittenVisit readCubeLine(const CubeSetup &setup, const QString &item)
{
    static const QRegularExpression end(R"(^(?:(s|start|root|akar|awal|mulai)|g|goal|tujuan)\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch from = end.match(item);
    Place cube = from.hasMatch() && from.capturedLength(1) == 0 ? solvedCube : setup.start();
    const Result<std::vector<Turn>> turns =
        parseScramble(item.mid(from.capturedLength()).replace(u'-', u' '));
    if (!turns)
        return {item, VisitKind::Unknown, {}, turns.error().message};
    const std::span<const std::uint8_t> moves = movesUnder(setup.variant);
    for (const Turn turn : *turns) {
        const auto quarter = std::ranges::find(moves, Turn{turn.face, 1, turn.wholeCube}, turnAt);
        if (quarter == moves.end())
            return {item,
                    VisitKind::Impossible,
                    {},
                    fill(Text::tr("%1 is not among the turns that this search makes."), turnName(turn))};
        for (int count = 0; count < turn.quarters; ++count)
            cube = TurnTables::get().after(cube, *quarter);
    }
    return {.text = item, .line = {cube}};
}

WrittenVisit readKalahMove(const KalahSetup &setup, std::vector<Place> line, const QString &word)
{
    const KalahBoard board = setup.after(line);
    const House house = word.toInt() - 1;
    if (house < 0 || house >= board.houses)
        return {
            word,
            VisitKind::Unknown,
            {},
            fill(Text::tr("%1 is not a house. They are numbered from 1 to %2."), quoted(word), board.houses)};
    if (board.isOver() || !board.canSow(house))
        return {word,
                VisitKind::Impossible,
                {},
                board.isOver() ? fill(Text::tr("House %1 cannot be sown there: the game is over."), word)
                               : fill(Text::tr("House %1 cannot be sown there: it is empty."), word)};
    line.push_back(placeOfPit(board.pitOf(board.mover, house)));
    return {.text = word, .line = std::move(line)};
}

WrittenVisit readChessMove(const ChessSetup &setup, std::vector<Place> line, const QString &word)
{
    static const QRegularExpression moveLike(
        "^[KQRBN]?[a-h]?[1-8]?[-x:]?[a-h][1-8]=?[QRBN]?[+#!?]*$|^[0O]-[0O]",
        QRegularExpression::CaseInsensitiveOption);
    const chess::Position position = setup.after(line);
    const Result<chess::Move> move = chess::parseMove(position, word);
    if (!move) {
        // "e4-e5" may be two moves, and R is the king's letter in Indonesian.
        const bool mayMeanAnother = (word.contains(u'-') && !word.startsWith("O-")) ||
                                    (word.startsWith(u'R', Qt::CaseInsensitive) &&
                                     chess::parseMove(position, u'K' + word.mid(1)).has_value());
        return {word,
                word.contains(moveLike) && !mayMeanAnother ? VisitKind::Impossible : VisitKind::Unknown,
                {},
                move.error().message};
    }
    if (move->isNull())
        return {word, VisitKind::Unknown, {}, fill(Text::tr("%1 is not a move."), quoted(word))};
    line.push_back(chess::placeOf(*move));
    return {.text = word, .line = std::move(line)};
}

/// The moves of one item: "e4 e5" or "1. e4 e5"; in Kalah "1 3 2", "1-3-2" or "132".
QStringList movesInItem(const Setup &setup, const QString &item)
{
    static const QRegularExpression house(R"(\d|\p{L}+|^-|\.\.|[^-.'\s])");
    static const QRegularExpression chessMove(R"((?:\d+\.+\s*)?+(\S+))");
    const bool kalah = dynamic_cast<const KalahSetup *>(&setup) != nullptr;
    QStringList moves;
    for (const QRegularExpressionMatch &match :
         (kalah ? house : chessMove).globalMatch(QString(item).replace(" - ", "-")))
        moves.append(match.captured(match.lastCapturedIndex()));
    if (moves.isEmpty())
        return {item};
    if (isWordForRoot(moves.first()))
        moves.removeFirst();
    return moves;
}

WrittenVisit readGameLine(const Setup &setup, const QString &item)
{
    WrittenVisit visit;
    for (const QString &move : movesInItem(setup, item)) {
        if (visit.kind == VisitKind::Known)
            visit = readGameMove(setup, visit.line, move);
    }
    visit.text = item;
    return visit;
}

/// A move with no line before it: where the search plays it next, or else as deep as it is legal.
WrittenVisit readLoneMove(const Setup &setup, const QString &item, const std::vector<Place> &expected,
                          std::vector<Place> previous)
{
    if (!expected.empty()) {
        WrittenVisit visit = readGameMove(setup, {expected.begin(), expected.end() - 1}, item);
        if (visit.kind != VisitKind::Impossible)
            return visit;
    }
    WrittenVisit visit = readGameMove(setup, previous, item);
    while (visit.kind == VisitKind::Impossible && !previous.empty()) {
        previous.pop_back();
        visit = readGameMove(setup, previous, item);
    }
    return visit;
}

WrittenVisits readGameVisits(const Run &run, const ListItems &items)
{
    const Setup &setup = *run.job().setup;
    const Timeline &timeline = run.timeline();
    const bool wholeLines = std::ranges::any_of(
        items, [&](const ListItem &item) { return movesInItem(setup, item.text).size() > 1; });
    std::uint64_t next = 0;
    const auto nextLine = [&] {
        return next < timeline.visitCount() ? lineTo(timeline, timeline.step(timeline.stepOfVisit(next)).node)
                                            : std::vector<Place>();
    };
    WrittenVisits visits;
    for (const auto &[item, remarks] : items) {
        if (wholeLines || movesInItem(setup, item).isEmpty()) {
            visits.push_back(readGameLine(setup, item));
        } else {
            next += nextLine().empty() ? 1U : 0U;
            visits.push_back(readLoneMove(setup, item, nextLine(),
                                          visits.empty() ? std::vector<Place>() : visits.back().line));
        }
        visits.back().remarks = remarks;
        ++next;
    }
    return visits;
}

} // namespace

WrittenVisit readGameMove(const Setup &setup, std::vector<Place> line, const QString &word)
{
    if (const auto *kalah = dynamic_cast<const KalahSetup *>(&setup))
        return readKalahMove(*kalah, std::move(line), word);
    return readChessMove(dynamic_cast<const ChessSetup &>(setup), std::move(line), word);
}

QString withMovesClosedUp(const Setup &setup, const QString &text)
{
    static const QRegularExpression capture(R"((?<=[a-hKQRBN1-8]) ?[x×] ?(?=[a-h][1-8]))");
    return dynamic_cast<const ChessSetup *>(&setup) != nullptr ? QString(text).replace(capture, "x") : text;
}

std::vector<Place> lineOfNode(const Run &run, NodeId node)
{
    return run.job().setup->isGame() ? lineTo(run.timeline(), node)
                                     : std::vector{run.timeline().node(node).place};
}

WrittenVisits readVisits(const Run &run, const QString &text)
{
    const Setup &setup = *run.job().setup;
    if (!setup.namesMoves())
        return readPlaceNames(setup, text);
    const ListItems items = listedItems(withMovesClosedUp(setup, text));
    if (setup.isGame())
        return readGameVisits(run, items);
    WrittenVisits visits;
    for (const auto &[item, remarks] : items) {
        visits.push_back(readCubeLine(dynamic_cast<const CubeSetup &>(setup), item));
        visits.back().remarks = remarks;
    }
    return visits;
}

} // namespace lab::exercises
