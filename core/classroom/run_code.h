#pragma once

#include "core/io/lab_file.h"

// A run on one line, such as lab1:knight/bfs/17/from=e6/to=c2/ and four check digits: the puzzle, the
// algorithm, the step and the options that are needed. It is the same in every language.
namespace lab {

inline constexpr int runCodeVersion = 1;
/// In characters. Deflate expands at most 1032 times, so this also bounds what unpacking can take.
inline constexpr qsizetype longestRunCode = 30'000;

/// Fails only for a set-up too large for a code.
Result<QString> runCode(const Document &document, StepIndex step = 0);

/// Whether the text holds the start of a run code, of any version.
bool mentionsRunCode(const QString &text);

/// Reads the first code in the text, whatever mail or chat has put around and into it.
Result<Lab::Page> parseRunCode(const QString &text);

} // namespace lab
