#pragma once

#include "ui/paint/theme.h"

namespace lab {

/// Like applyTheme, with the greys nearer to the ink, since a projector washes them out.
void applyProjectorTheme(ThemeChoice choice);

} // namespace lab
