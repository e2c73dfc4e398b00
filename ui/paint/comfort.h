#pragma once

#include <QtGlobal>

#include <array>

// The settings that suit the whole application to its user's eyes.
namespace lab {

/// In percent of the system's size.
inline constexpr std::array textSizes{100, 125, 150, 175, 200};

void applyTextSize(int percent);
/// The size in use, 1 being the system's.
qreal textScale();

/// Without animation, a step or a move shows its result at once.
void setAnimationsOn(bool animated);
bool animationsAreOn();

} // namespace lab
