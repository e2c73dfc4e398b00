#include "ui/paint/theme.h"

#include "ui/paint/contrast.h"
#include "ui/paint/style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace lab {
namespace {

const Theme lightTheme{.window = 0xF1F3F6,
                       .paper = 0xFFFFFF,
                       .ink = 0x1B2330,
                       .muted = 0x5C6675,
                       .line = 0xCBD1DA,
                       .lightSquare = 0xF6F3EC,
                       .darkSquare = 0xDAD4C6,
                       .accent = 0x0B66B2,
                       .waiting = 0x1483CC,
                       .visited = 0x66728A,
                       .current = 0xF0A010,
                       .solution = 0x008562,
                       .pruned = 0xC8400A,
                       .backward = 0xB4508C};

const Theme darkTheme{.window = 0x23272F,
                      .paper = 0x171A20,
                      .ink = 0xE8EBF0,
                      .muted = 0xA0A9B8,
                      .line = 0x414855,
                      .lightSquare = 0x3A3F4A,
                      .darkSquare = 0x2A2E37,
                      .accent = 0x5AAEEE,
                      .waiting = 0x56B4E9,
                      .visited = 0x8792A8,
                      .current = 0xF5AE2B,
                      .solution = 0x2BC79A,
                      .pruned = 0xFF8552,
                      .backward = 0xE08CBC};

const Theme *&activeTheme()
{
    static const Theme *active = &lightTheme;
    return active;
}

QPalette paletteOf(const Theme &colours)
{
    const bool dark = colours.paper == darkTheme.paper;
    QPalette palette(dark ? QColor(0x323843) : QColor(0xFAFBFC), colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, blend(colours.window, colours.ink, 0.38));
    }
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::AlternateBase, blend(colours.paper, colours.window, 0.6));
    palette.setColor(QPalette::ToolTipBase, colours.paper);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(colours.accent));
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Mid, colours.line);
    // No widget of Qt's uses this role, so labels can take it for errors and follow the theme.
    palette.setColor(QPalette::BrightText, colours.pruned);
    return palette;
}

} // namespace

QColor Theme::tint(const QColor &colour, qreal strength) const
{
    return blend(paper, colour, strength);
}

const Theme &theme()
{
    return *activeTheme();
}

void applyTheme(ThemeChoice choice)
{
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    activeTheme() = dark ? &darkTheme : &lightTheme;
    if (qobject_cast<LabStyle *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new LabStyle);
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(QApplication::palette());
}

void applyProjectorTheme(ThemeChoice choice)
{
    applyTheme(choice);
    static Theme stark;
    stark = theme();
    stark.muted = blend(stark.muted, stark.ink, 0.65);
    stark.line = blend(stark.line, stark.ink, 0.45);
    activeTheme() = &stark;
    QApplication::setPalette(paletteOf(stark));
}

void onPaper(const std::function<void()> &paint)
{
    const Theme *const onScreen = std::exchange(activeTheme(), &lightTheme);
    paint();
    activeTheme() = onScreen;
}

QColor blend(const QColor &from, const QColor &to, qreal share)
{
    const auto mix = [share](int a, int b) { return qRound(a + ((b - a) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor &background)
{
    return qGray(background.rgb()) > 130 ? QColor(0x11151C) : QColor(Qt::white);
}

} // namespace lab
