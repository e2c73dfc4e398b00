#pragma once

#include <optional>

/// Scores are centipawns for the side to move. A mate is `mateScore` less its plies from the root.
namespace lab::chess::fast {

constexpr int maxPly = 128;
constexpr int mateScore = 32'000;
constexpr int infiniteScore = mateScore + 1;
constexpr int slowestMateScore = mateScore - (2 * maxPly);

constexpr bool isMateScore(int score)
{
    return score >= slowestMateScore || score <= -slowestMateScore;
}

constexpr int scoreOfMateIn(int moves)
{
    return mateScore - ((2 * moves) - 1);
}

/// Negative for the side that is mated.
constexpr std::optional<int> movesToMate(int score)
{
    if (!isMateScore(score))
        return std::nullopt;
    return score > 0 ? (mateScore - score + 1) / 2 : -(mateScore + score) / 2;
}

} // namespace lab::chess::fast
