#pragma once

#include "core/run/run.h"

#include <chrono>

// Which moments of a run become the frames of an animation or the pages of a deck.
namespace lab {

inline constexpr std::size_t mostFrames = 2000;
/// What a long run is thinned to, unless the user says otherwise.
inline constexpr std::size_t usualFrames = 300;
/// Browsers slow a GIF down that asks for less than the shortest.
inline constexpr std::chrono::milliseconds shortestPace{20};
inline constexpr std::chrono::milliseconds longestPace{60'000};

struct FrameChoice {
    enum class Kind : std::uint8_t { Steps, Visits, Solution };

    Kind kind = Kind::Steps;
    StepIndex from = 0;
    /// Empty for the last step.
    std::optional<StepIndex> to;
    /// If there are more frames than this, as many are picked evenly. If empty, too many are an error.
    std::optional<std::size_t> thinTo;
    /// How long an animation shows each frame.
    std::chrono::milliseconds pace{800};

    bool operator==(const FrameChoice &) const = default;
};

/// Reads "FROM..TO", "all" or "solution", followed by any of ":visits", ":thin" and a pace such as ":250ms".
Result<FrameChoice> parseFrameChoice(const QString &text);

struct Shot {
    StepIndex step = 0;
    /// In a replay of the solution, how many of its moves are played.
    std::optional<std::size_t> played;

    bool operator==(const Shot &) const = default;
};

struct Storyboard {
    /// Never empty. The first and the last of those asked for are always among them.
    std::vector<Shot> shots;
    /// How many there would be without thinning.
    std::size_t unthinned = 0;

    /// Empty unless frames were left out.
    QString thinningNote() const;
};

bool hasSolutionToPlay(const Run &run);

/// The run must be finished.
Result<Storyboard> storyboardOf(const Run &run, const FrameChoice &choice);

/// What a frame says: the step's sentence, or the move that has been played.
QString sentenceOf(const Run &run, const Shot &shot);
/// "step 3 of 114" or "move 2 of 6".
QString positionOf(const Run &run, const Shot &shot);

} // namespace lab
