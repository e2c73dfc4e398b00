#include "core/base/text.h"

#include <QLocale>

#include <cmath>

namespace lab {

QString grouped(quint64 count)
{
    return QLocale().toString(count);
}

QString plainNumber(double number)
{
    const bool tiny = number != 0 && std::abs(number) < 1e-9;
    return QString::number(number, tiny ? 'g' : 'f', QLocale::FloatingPointShortest);
}

QString duration(double seconds)
{
    if (seconds >= 1)
        return fill(Text::tr("%1 s"), QLocale().toString(seconds, 'f', 1));
    const double milliseconds = seconds * 1000;
    const int decimals = (milliseconds < 10 ? 1 : 0) + (milliseconds < 1 ? 2 : 0);
    return fill(Text::tr("%1 ms"), QLocale().toString(milliseconds, 'f', decimals));
}

QString quoted(const QString &text)
{
    constexpr qsizetype longest = 80;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return u'"' + shown + u'"';
}

} // namespace lab
