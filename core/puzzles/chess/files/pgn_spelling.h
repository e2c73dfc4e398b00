#pragma once

#include "core/puzzles/chess/files/game_result.h"

#include <optional>

// The many ways in which programs, books and web pages spell the same thing.
namespace lab::chess {

/// A meaning, and how many characters spelled it.
template <class Meaning>
struct Spelled {
    Meaning meaning;
    qsizetype length = 0;
};

/// The result that `text` begins with: "1-0", "1 – 0", "½-½", "*".
std::optional<Spelled<GameResult>> leadingResult(QStringView text);

/// The annotation that `text` begins with, as the number of its NAG: "$14", "!?", "+/-", "±".
std::optional<Spelled<int>> leadingNag(QStringView text);

/// Whether a word is meant as a move, right or wrong, and is not part of a heading.
bool resemblesMove(QStringView word);

} // namespace lab::chess
