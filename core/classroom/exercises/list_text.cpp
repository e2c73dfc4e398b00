#include "core/classroom/exercises/list_text.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

/// A name that is set aside leaves one of these private characters in its place.
constexpr char16_t firstStandIn = 0xE000;
constexpr qsizetype mostStandIns = 6400;

QString setAside(QString text, QStringList names, QStringList &spellings)
{
    // The longest first, so that "New York City" is not taken for "New York".
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (const QString &name : names) {
        const QString plain = plainPunctuation(name);
        if (!text.contains(plain.section(u' ', 0, 0), Qt::CaseInsensitive))
            continue;
        const QRegularExpression pattern(R"((?<![\p{L}\p{N}]))" +
                                             QRegularExpression::escape(plain).replace("\\ ", R"(\s+)") +
                                             R"((?![\p{L}\p{N}]))",
                                         QRegularExpression::CaseInsensitiveOption);
        if (spellings.size() == mostStandIns || !text.contains(pattern))
            continue;
        text.replace(pattern, u' ' + QString(QChar(firstStandIn + toInt(spellings.size()))) + u' ');
        spellings.append(name);
    }
    return text;
}

/// A table's first column: every line begins with its own number.
QString withoutLineNumbers(const QString &text)
{
    static const QRegularExpression numbered(R"(^\s*(\d+)[ \t]+(\S.*)$)");
    QStringList lines = text.trimmed().split(u'\n', Qt::SkipEmptyParts);
    const int first = numbered.match(lines.value(0)).captured(1).toInt();
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QRegularExpressionMatch match = numbered.match(lines[index]);
        if (lines.size() < 2 || first > 1 || !match.hasMatch() || match.captured(1).toInt() != first + index)
            return text;
        lines[index] = match.captured(2);
    }
    return lines.join(u'\n');
}

/// "1. A 2. B" and "1) A". A number counts only where it is the next one, since a name may be a number too.
QString withoutNumbering(const QString &text)
{
    static const QRegularExpression number(
        R"((?<![\p{L}\p{N}'.])\(?(\d+)(?:[):]|\.(?!\d))(?=\s*[^\s,;])(?!\s*\(\d+\)))");
    QString rest;
    qsizetype copied = 0;
    std::optional<int> next;
    for (const QRegularExpressionMatch &match : number.globalMatch(text)) {
        const int value = match.captured(1).toInt();
        const QString before = text.mid(copied, match.capturedStart() - copied);
        const bool opens = value <= 1 && before.section(u'\n', -1).trimmed().isEmpty();
        if (!opens && value != next)
            continue;
        rest += before + u'\n';
        copied = match.capturedEnd();
        next = value + 1;
    }
    return next ? rest + text.mid(copied) : withoutLineNumbers(text);
}

/// Leaves the items alone, with a line break wherever two of them were plainly apart.
QString bareList(const QString &written)
{
    static const QRegularExpression label(R"(^\s*\p{L}{3}[^:,;>\n]{0,40}:(?!\d))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression braces(R"((?<=[^\s,;>→])[ \t]*\{[^{}]*\})");
    static const QRegularExpression figures(
        R"((?<=[^\s,;>→)])[ \t]*[(\[](?:[^()\[\]]*=[^()\[\]]*|[-+\d.,/ ]+)[)\]](?! *[(\[]))");
    static const QRegularExpression bullet(R"(^\s*[-*•]\s)", QRegularExpression::MultilineOption);
    static const QRegularExpression apart(R"([-=–—]*>+|[,;|\t→⇒⟶➔➜⇨]|\s[-–—]\s)");
    QString text = withoutNumbering(QString(written).remove(label));
    return text.remove(braces).remove(figures).remove(bullet).replace(apart, "\n");
}

} // namespace

QString plainPunctuation(QString text)
{
    static const QRegularExpression apostrophe("[’‘′`´ʼ]");
    static const QRegularExpression quotation("[“”„]");
    static const QRegularExpression minus("[−–—]");
    return text.replace(apostrophe, "'")
        .replace(quotation, "\"")
        .replace(minus, "-")
        .replace(u'\u00A0', u' ');
}

QStringList listedWords(const QString &text, const QStringList &oddNames)
{
    static const QRegularExpression word(R"([\p{L}\p{N}\p{M}]+|\p{Co})");
    QStringList spellings;
    const QString list = bareList(setAside(plainPunctuation(text), oddNames, spellings));
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(list)) {
        const QString found = match.captured();
        words.append(spellings.value(found.front().unicode() - firstStandIn, found));
    }
    return words;
}

QStringList listedItems(const QString &text)
{
    static const QRegularExpression wrapping(R"([()\[\]{}"]|\.\s*$)");
    QStringList items;
    for (const QString &item : bareList(plainPunctuation(text)).remove(wrapping).split(u'\n')) {
        if (!item.trimmed().isEmpty())
            items.append(item.simplified());
    }
    return items.size() == 1 ? items.first().split(u' ') : items;
}

} // namespace lab::exercises
