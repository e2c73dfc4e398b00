#include "core/formats/decimal.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

QRegularExpression numberPattern(const QString &grouping, const QString &mark)
{
    return QRegularExpression(
        QStringLiteral(
            R"(^[-+]?(?:(?:[0-9]+|[1-9][0-9]{0,2}(?:[ '%1][0-9]{3})+)(?:[%2][0-9]*)?|[%2][0-9]+)(?:[eE][-+]?[0-9]+)?$)")
            .arg(grouping, mark));
}

/// Empty unless the text is a number with that decimal mark.
std::optional<double> readWith(const QString &text, DecimalMark mark)
{
    static const QRegularExpression withPoint = numberPattern(",", ".");
    static const QRegularExpression withComma = numberPattern(".", ",");
    const bool point = mark == DecimalMark::Point;
    QString digits = text.simplified().replace(u'−', u'-').replace(u'’', u'\'');
    if (!(point ? withPoint : withComma).match(digits).hasMatch())
        return std::nullopt;
    digits.remove(u' ').remove(u'\'').remove(point ? u',' : u'.').replace(u',', u'.');
    const double value = digits.toDouble();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

bool looksLikeNumber(const QString &text)
{
    return readWith(text, DecimalMark::Point) || readWith(text, DecimalMark::Comma);
}

std::optional<DecimalMark> evidentMark(const QString &text)
{
    if (!text.contains(u'.') && !text.contains(u','))
        return std::nullopt;
    const bool point = readWith(text, DecimalMark::Point).has_value();
    if (point == readWith(text, DecimalMark::Comma).has_value())
        return std::nullopt;
    return point ? DecimalMark::Point : DecimalMark::Comma;
}

Result<double> parseDecimal(const QString &text, std::optional<DecimalMark> presumed)
{
    const std::optional<double> point = readWith(text, DecimalMark::Point);
    const std::optional<double> comma = readWith(text, DecimalMark::Comma);
    if (!point && !comma)
        return failure(fill(Text::tr("%1 is not a number."), quoted(text)));
    if (!point || !comma || *point == *comma)
        return point.value_or(comma.value_or(0));
    if (presumed)
        return presumed == DecimalMark::Point ? *point : *comma;
    const bool pointIsSmall = std::abs(*point) < std::abs(*comma);
    return failure(fill(Text::tr("%1 could mean %2 or %3. Write %3, or %4 with a fourth decimal."),
                        quoted(text), plainNumber(pointIsSmall ? *point : *comma),
                        plainNumber(pointIsSmall ? *comma : *point), text.trimmed() + u'0'));
}

} // namespace lab
