#include "core/puzzles/chess/engine/transposition_table.h"

#include "core/puzzles/chess/engine/score.h"

#include <algorithm>

namespace lab::chess::fast {
namespace {

/// A position may come up at any ply, so the table counts a mate from the position itself.
int mateBroughtNearer(int score, int plies)
{
    if (!isMateScore(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

TranspositionTable::TranspositionTable(std::size_t megabytes)
    : buckets_((std::max<std::size_t>(megabytes, 1) << 20U) / sizeof(Bucket), &memory_)
{
}

Finding TranspositionTable::find(Key key, int ply) const
{
    for (const Entry &entry : buckets_[bucketOf(key)].entries)
        if (entry.check == static_cast<std::uint32_t>(key))
            return {entry.move, mateBroughtNearer(entry.score, -ply), entry.evaluation, entry.depth,
                    entry.bound};
    return {};
}

void TranspositionTable::store(Key key, int ply, const Finding &finding)
{
    const auto check = static_cast<std::uint32_t>(key);
    const auto searchesSince = [this](const Entry &entry) {
        return static_cast<int>((age_ - entry.age) & 63U);
    };
    const auto worth = [&](const Entry &entry) {
        return entry.bound == Bound::None ? -1000 : entry.depth - (4 * searchesSince(entry));
    };
    auto &entries = buckets_[bucketOf(key)].entries;
    auto *entry = std::ranges::find(entries, check, &Entry::check);
    Move move = finding.move;
    if (entry == entries.end()) {
        entry = std::ranges::min_element(entries, {}, worth);
    } else {
        if (finding.bound != Bound::Exact && worth(*entry) > finding.depth + 3)
            return;
        move = move.isNull() ? entry->move : move;
    }
    *entry = Entry{check,
                   move,
                   static_cast<std::int16_t>(mateBroughtNearer(finding.score, ply)),
                   static_cast<std::int16_t>(finding.evaluation),
                   static_cast<std::uint8_t>(finding.depth),
                   finding.bound,
                   static_cast<std::uint8_t>(age_ & 63U)};
}

} // namespace lab::chess::fast
