#include "core/formats/decimal.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

/// The value of the text if `mark` is its decimal mark.
std::optional<double> readWith(const QString &text, DecimalMark mark)
{
    // Most numbers need no pattern: digits, perhaps with a point that cannot be grouping thousands.
    const qsizetype digitCount =
        std::ranges::count_if(text, [](QChar character) { return character >= u'0' && character <= u'9'; });
    if (digitCount > 0 && digitCount == text.size())
        return text.toDouble();
    if (const qsizetype point = text.indexOf(u'.');
        point > 0 && digitCount + 1 == text.size() && point + 4 != text.size())
        return mark == DecimalMark::Point ? std::optional(text.toDouble()) : std::nullopt;

    if (std::ranges::none_of(text, [](QChar character) { return character.isDigit(); }) ||
        text.front().isLetter() || std::ranges::any_of(text, [](QChar character) {
            return character.category() == QChar::Number_Other;
        }))
        return std::nullopt;

    static const QString shape =
        R"(^[-+]?(?:(?:[0-9]+|[1-9][0-9]{0,2}(?:[ '%1][0-9]{3})+)(?:[%2][0-9]*)?|[%2][0-9]+)(?:[eE][-+]?[0-9]+)?$)";
    static const QRegularExpression withPoint(shape.arg(",", "."));
    static const QRegularExpression withComma(shape.arg(".", ","));
    QString digits =
        normalised(text, QString::NormalizationForm_KC).trimmed().replace(u'−', u'-').replace(u'–', u'-');
    if (!(mark == DecimalMark::Point ? withPoint : withComma).match(digits).hasMatch())
        return std::nullopt;
    digits.remove(u' ').remove(u'\'').remove(mark == DecimalMark::Point ? u',' : u'.').replace(u',', u'.');
    // Adding 0 turns -0 into 0. A number too large for a double becomes infinite, and so fails any limit.
    return digits.toDouble() + 0.0;
}

} // namespace

bool looksLikeNumber(const QString &text)
{
    return readWith(text, DecimalMark::Point) || readWith(text, DecimalMark::Comma);
}

std::optional<DecimalMark> evidentMark(const QStringList &numbers)
{
    const auto shows = [&](DecimalMark mark, DecimalMark other) {
        return std::ranges::any_of(
            numbers, [&](const QString &text) { return !readWith(text, other) && readWith(text, mark); });
    };
    const bool point = shows(DecimalMark::Point, DecimalMark::Comma);
    if (point == shows(DecimalMark::Comma, DecimalMark::Point))
        return std::nullopt;
    return point ? DecimalMark::Point : DecimalMark::Comma;
}

Result<double> parseDecimal(const QString &text, std::optional<DecimalMark> presumed)
{
    const std::optional<double> point = readWith(text, DecimalMark::Point);
    const std::optional<double> comma = readWith(text, DecimalMark::Comma);
    if (point && comma && *point != *comma) {
        if (presumed)
            return *presumed == DecimalMark::Point ? *point : *comma;
        const double less = std::min(std::abs(*point), std::abs(*comma));
        const double more = std::max(std::abs(*point), std::abs(*comma));
        return failure(fill(Text::tr("%1 could mean %2 or %3. Write %3, or %4 with a fourth decimal."),
                            quoted(text), plainNumber(less), plainNumber(more),
                            QString::number(less, 'f', 4)));
    }
    if (point)
        return *point;
    if (comma)
        return *comma;
    return failure(fill(Text::tr("%1 is not a number."), quoted(text)));
}

} // namespace lab
