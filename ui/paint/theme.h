#pragma once

#include <QColor>

#include <cstdint>
#include <functional>

namespace lab {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The colours of everything that we paint. The accents follow Okabe and Ito's palette, which stays
/// distinct under the common kinds of colour blindness.
struct Theme {
    QColor window;
    QColor paper;
    QColor ink;
    QColor muted;
    QColor line;
    QColor lightSquare;
    QColor darkSquare;
    QColor accent;
    QColor waiting;
    QColor visited;
    QColor current;
    QColor solution;
    QColor pruned;
    QColor backward;

    /// A colour thinned towards the paper; `strength` 1 leaves it as it is.
    QColor tint(const QColor &colour, qreal strength) const;
};

const Theme &theme();

/// Sets the theme, and the application's style and palette to match.
void applyTheme(ThemeChoice choice);

/// Runs `paint` in the light theme, whatever the window has.
void onPaper(const std::function<void()> &paint);

QColor blend(const QColor &from, const QColor &to, qreal share);

/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor &background);

} // namespace lab
