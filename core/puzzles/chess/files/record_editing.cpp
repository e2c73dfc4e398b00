#include "core/puzzles/chess/files/record_editing.h"

#include "core/base/text.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/moves.h"

#include <algorithm>
#include <iterator>

// PGN has variations in place of a move, but none after the last. So moves that are to be kept beyond
// the end of the main line are "parked": they form a variation that first repeats its last move.
namespace lab::chess {
namespace {

RecordedLine cutLineAt(RecordedLine &line, std::size_t ply)
{
    const auto cut = line.moves.begin() + static_cast<std::ptrdiff_t>(ply);
    RecordedLine rest;
    std::move(cut, line.moves.end(), std::back_inserter(rest.moves));
    line.moves.erase(cut, line.moves.end());
    return rest;
}

void parkLine(RecordedLine continuation, RecordedMove &last)
{
    if (continuation.moves.empty())
        return;
    continuation.moves.insert(continuation.moves.begin(), {last.move});
    last.variations.push_back(std::move(continuation));
}

/// Gives the comments around a variation to its moves, before they join another line.
void keepOuterComments(RecordedLine &line)
{
    QStringList &first = line.moves.front().comments;
    first = std::exchange(line.introduction, {}) + first;
    line.moves.back().comments += std::exchange(line.afterword, {});
}

/// Without this, each move taken back would bury the parked ones a level deeper.
void unparkLine(RecordedLine &line)
{
    if (line.moves.empty())
        return;
    RecordedMove &last = line.moves.back();
    const auto parked = std::ranges::find_if(last.variations, [&](const RecordedLine &variation) {
        return variation.moves.size() > 1 && variation.moves.front() == RecordedMove{last.move};
    });
    if (parked == last.variations.end())
        return;
    keepOuterComments(*parked);
    last.comments += parked->moves.front().comments;
    RecordedLine continuation = cutLineAt(*parked, 1);
    last.variations.erase(parked);
    std::ranges::move(continuation.moves, std::back_inserter(line.moves));
}

/// `move` with the other ways to go on as its variations. If it begins one of them, it has that one's
/// annotations.
RecordedMove moveInPlaceOf(RecordedLine continuation, Move move)
{
    if (continuation.moves.empty())
        return {move};
    std::vector<RecordedLine> choices = std::exchange(continuation.moves.front().variations, {});
    choices.insert(choices.begin(), std::move(continuation));

    RecordedMove played{move};
    const auto known =
        std::ranges::find(choices, move, [](const RecordedLine &line) { return line.moves.front().move; });
    if (known != choices.end()) {
        keepOuterComments(*known);
        RecordedLine rest = cutLineAt(*known, 1);
        played = std::move(known->moves.front());
        parkLine(std::move(rest), played);
        choices.erase(known);
    }
    std::ranges::move(choices, std::back_inserter(played.variations));
    return played;
}

/// Recurses once for each level of variation.
Result<> checkLineSize(const RecordedLine &line, std::size_t depth, std::size_t &plies)
{
    plies += line.moves.size();
    for (const RecordedMove &recorded : line.moves) {
        for (const RecordedLine &variation : recorded.variations) {
            if (Result<> checked = checkLineSize(variation, depth + 1, plies); !checked)
                return checked;
        }
    }
    return checkRecordSize(depth, line.moves.size(), plies);
}

Result<> replaceMainLine(GameRecord &record, RecordedLine line)
{
    std::size_t plies = 0;
    return checkLineSize(line, 0, plies).map([&] {
        record.mainLine = std::move(line);
        record.setResult(GameResult::Unfinished);
        std::erase_if(record.tags, [](const GameTag &tag) { return tag.name == u"PlyCount"; });
    });
}

} // namespace

Result<> playAfter(GameRecord &record, std::size_t ply, Move move)
{
    const std::vector<RecordedMove> &moves = record.mainLine.moves;
    if (ply > moves.size())
        return failure(fill(Text::tr("The game has no half-move %1."), grouped(ply)));
    if (ply < moves.size() && moves[ply].move == move)
        return {};
    Position position = record.start;
    for (std::size_t index = 0; index < ply; ++index)
        position.make(moves[index].move);
    if (move.isNull() ? position.inCheck() : !legalMoves(position).contains(move))
        return failure(fill(Text::tr("%1 is illegal here."), quoted(uciOf(move))));

    RecordedLine line = record.mainLine;
    unparkLine(line);
    line.moves.push_back(moveInPlaceOf(cutLineAt(line, ply), move));
    return replaceMainLine(record, std::move(line));
}

Result<> takeBackTo(GameRecord &record, std::size_t ply)
{
    if (ply >= record.mainLine.moves.size())
        return {};
    RecordedLine line = record.mainLine;
    RecordedLine taken = cutLineAt(line, ply);
    if (std::ranges::any_of(taken.moves, &RecordedMove::isAnnotated)) {
        unparkLine(taken);
        if (ply > 0)
            parkLine(std::move(taken), line.moves.back());
        else
            line.introduction.append(moveTextOf(record.start, taken).replace(u'{', u'(').replace(u'}', u')'));
    }
    return replaceMainLine(record, std::move(line));
}

} // namespace lab::chess
