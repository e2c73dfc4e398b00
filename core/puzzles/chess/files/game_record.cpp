#include "core/puzzles/chess/files/game_record.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/fen.h"

#include <algorithm>

namespace lab::chess {

bool RecordedMove::isAnnotated() const
{
    return !nags.empty() || !comments.isEmpty() || !variations.empty();
}

bool RecordedMove::operator==(const RecordedMove &other) const = default;

QString GameRecord::tag(QStringView name) const
{
    const auto found = std::ranges::find_if(tags, [&](const GameTag &each) { return each.name == name; });
    return found == tags.end() ? QString() : found->value;
}

void GameRecord::setTag(const QString &name, const QString &value)
{
    if (const auto found = std::ranges::find(tags, name, &GameTag::name); found != tags.end())
        found->value = value;
    else
        tags.push_back({name, value});
}

void GameRecord::setResult(GameResult ending)
{
    if (std::exchange(result, ending) != ending)
        std::erase_if(tags, [](const GameTag &each) { return each.name == u"Termination"; });
    for (GameTag &each : tags) {
        if (each.name == u"Result")
            each.value = pgnText(ending);
    }
}

GameRecord newGame(const Position &start)
{
    GameRecord record{.tags = {{"Event", "?"},
                               {"Site", "?"},
                               {"Date", "????.??.??"},
                               {"Round", "?"},
                               {"White", "?"},
                               {"Black", "?"},
                               {"Result", "*"}},
                      .start = start};
    if (start != Position())
        record.tags.insert(record.tags.end(), {{"SetUp", "1"}, {"FEN", fenOf(start)}});
    return record;
}

GameLine mainLineOf(const GameRecord &record)
{
    GameLine line(record.start);
    for (const RecordedMove &recorded : record.mainLine.moves)
        line.play(recorded.move);
    return line;
}

RecordedLine recordedLineOf(const GameLine &line)
{
    RecordedLine recorded;
    for (const Move move : line.moves())
        recorded.moves.push_back({move});
    return recorded;
}

Result<> checkRecordSize(std::size_t variationDepth, std::size_t pliesInLine, std::size_t pliesInRecord)
{
    if (variationDepth > deepestVariation)
        return failure(fill(Text::tr("The variations lie too deep inside one another: the limit is %1."),
                            deepestVariation));
    if (pliesInLine > mostPliesInLine)
        return failure(
            fill(Text::tr("The game is too long: the limit is %1 half-moves."), grouped(mostPliesInLine)));
    if (pliesInRecord > mostPliesInRecord)
        return failure(
            fill(Text::tr("The game is too large: the limit is %1 half-moves, variations included."),
                 grouped(mostPliesInRecord)));
    return {};
}

} // namespace lab::chess
