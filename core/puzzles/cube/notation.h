#pragma once

#include "core/base/result.h"
#include "core/puzzles/cube/stickers.h"

#include <vector>

namespace lab {

inline constexpr std::size_t longestScramble = 10'000;

/// U, R, F, D, L or B.
QChar faceLetter(Face face);
/// W, R, G, Y, O or B.
QChar colourLetter(Face colour);
QString faceName(Face face);
QString colourName(Face colour);

QString turnName(Turn turn);
QString turnNames(const std::vector<Turn> &turns);

/// Turns as cubers write them: R, R2, R', x, with any apostrophe, with or without spaces.
Result<std::vector<Turn>> parseScramble(const QString &text);

/// Adds a turn, merged with the last one if that is of the same face.
void appendTurn(std::vector<Turn> &turns, Turn turn);

/// 24 letters, of faces or of colours. Says nothing of whether such a cube can exist.
Result<Facelets> parseFacelets(const QString &text, bool mayBeUnpainted = false);
QString faceletsText(const Facelets &colours);

/// The number that courses give the sticker whose home this is.
int stickerNumber(std::size_t home);

} // namespace lab
