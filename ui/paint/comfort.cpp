#include "ui/paint/comfort.h"

#include <QApplication>
#include <QFont>

namespace lab {
namespace {

struct Comfort {
    int textPercent = 100;
    bool animated = true;
};

Comfort &comfortInUse()
{
    static Comfort comfort;
    return comfort;
}

} // namespace

void applyTextSize(int percent)
{
    static const QFont systemFont = QApplication::font();
    if (std::exchange(comfortInUse().textPercent, percent) == percent)
        return;
    QFont scaled = systemFont;
    if (systemFont.pixelSize() > 0)
        scaled.setPixelSize(qRound(systemFont.pixelSize() * textScale()));
    else
        scaled.setPointSizeF(systemFont.pointSizeF() * textScale());
    QApplication::setFont(scaled);
}

qreal textScale()
{
    return comfortInUse().textPercent / 100.0;
}

void setAnimationsOn(bool animated)
{
    comfortInUse().animated = animated;
}

bool animationsAreOn()
{
    return comfortInUse().animated;
}

} // namespace lab
