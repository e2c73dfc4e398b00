#pragma once

#include <QString>

#include <cstdint>

namespace lab::chess {

enum class GameResult : std::uint8_t { Unfinished, WhiteWins, BlackWins, Draw };

/// As PGN writes it, in every language.
inline QString pgnText(GameResult result)
{
    switch (result) {
    case GameResult::WhiteWins: return "1-0";
    case GameResult::BlackWins: return "0-1";
    case GameResult::Draw: return "1/2-1/2";
    case GameResult::Unfinished: break;
    }
    return "*";
}

} // namespace lab::chess
