#pragma once

#include <QIcon>

#include <cstdint>

namespace lab {

enum class Glyph : std::uint8_t { Play, Pause, Stop, Forward, Back, ToStart, ToEnd, ZoomIn, ZoomOut, Fit };

/// Drawn when shown, in the colour of the theme's text.
QIcon iconOf(Glyph glyph);

} // namespace lab
