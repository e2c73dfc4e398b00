#include "core/classroom/exercises/exercise_kind.h"
#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/notation.h"
#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_setup.h"

#include <QRegularExpression>

namespace lab {
namespace {

std::optional<Assignments> drawKalahBoard(Random &random, const Algorithm & /*algorithm*/,
                                          std::size_t /*classSize*/)
{
    QStringList rows;
    for (int seat = 0; seat < 2; ++seat) {
        QStringList pits;
        for (int house = 0; house < 3; ++house)
            pits.append(QString::number(random.below(6)));
        rows.append(pits.join(u',') + ",0");
    }
    return Assignments{{"task", "best"},
                       {"board", rows.join(u'/')},
                       {"capture", "occupied"},
                       {"depth", "3"},
                       {"odds", "hide"}};
}

QStringList kalahBoardRules(const Job &job)
{
    return {
        Text::tr(
            "South, who is MAX, is to move. A move sows all seeds of one of the mover's houses anticlockwise, one by one, into the mover's own store but never the other. A last seed in the store gives another move. A last seed in an empty house of the mover's, with seeds opposite, goes to the store with those. The game ends when either row is empty, and each player then stores their own row."),
        fill(
            Text::tr(
                "Search %1 moves deep, an extra move counting as one, and try the houses from 1 up. A position is worth South's store minus North's."),
            static_cast<const KalahSetup &>(*job.setup).depth.value_or(0))};
}

/// "1 3 2", "1-3-2" or "132".
QStringList housesInItem(QString item)
{
    static const QRegularExpression house(R"(\d|\p{L}+|^-|\.\.|[^-.'\s])");
    return exercises::matchesIn(item.replace(" - ", "-"), house);
}

exercises::WrittenVisit readKalahMove(const KalahSetup &setup, std::vector<Move> line, const QString &word)
{
    using VisitKind = exercises::WrittenVisit::Kind;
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
    return {.text = word, .node = {.line = std::move(line)}};
}

} // namespace

exercises::ExerciseKind kalahWorksheets()
{
    using namespace exercises;
    return {
        .algorithms = {"alpha-beta", "minimax"},
        .questions =
            {ask::order(Text::tr(
                 "Write each position as the houses that lead to it, with commas between positions, in this form:\nroot, 1, 1 2, 1 2 1, …")),
             ask::bestMove(), ask::valueOfRoot()},
        .draw = drawKalahBoard,
        .rules = kalahBoardRules,
        .fewestVisits = 12,
        .mostVisits = 22};
}

exercises::Notation kalahNotation(const Setup &setup)
{
    return {.movesIn = housesInItem,
            .readMove = std::bind_front(readKalahMove, std::cref(static_cast<const KalahSetup &>(setup)))};
}

} // namespace lab
