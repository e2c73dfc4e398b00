#include "core/puzzles/chess/files/game_record.h"

#include "core/base/text.h"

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

GameLine mainLineOf(const GameRecord &record)
{
    GameLine line(record.start);
    for (const RecordedMove &recorded : record.mainLine.moves)
        line.play(recorded.move);
    return line;
}

GameRecord recordOf(const GameLine &line)
{
    GameRecord record{.start = line.start()};
    for (const Move move : line.moves())
        record.mainLine.moves.push_back({move});
    return record;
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
