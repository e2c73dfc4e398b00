#include "core/formats/markup.h"

#include <QFileInfo>
#include <QHash>

namespace lab {
namespace {

using LatexSpellings = QHash<char32_t, QString>;

const LatexSpellings &latexTextSymbols()
{
    static const LatexSpellings symbols{{U'\\', "\\textbackslash{}"},
                                        {U'{', "\\{"},
                                        {U'}', "\\}"},
                                        {U'_', "\\_"},
                                        {U'%', "\\%"},
                                        {U'&', "\\&"},
                                        {U'#', "\\#"},
                                        {U'$', "\\$"},
                                        {U'~', "\\textasciitilde{}"},
                                        {U'^', "\\textasciicircum{}"},
                                        {U'|', "\\textbar{}"},
                                        {U'<', "\\textless{}"},
                                        {U'>', "\\textgreater{}"},
                                        {U'"', "\\texttt{\\char34}"},
                                        {U'`', "\\textasciigrave{}"},
                                        {U'…', "\\ldots{}"},
                                        {U'–', "\\textendash{}"},
                                        {U'—', "\\textemdash{}"},
                                        {U'‘', "\\textquoteleft{}"},
                                        {U'’', "\\textquoteright{}"},
                                        {U'“', "\\textquotedblleft{}"},
                                        {U'”', "\\textquotedblright{}"},
                                        {U'¡', "\\textexclamdown{}"},
                                        {U'¿', "\\textquestiondown{}"},
                                        {U'§', "\\S{}"},
                                        {U'£', "\\pounds{}"},
                                        {U'€', "\\texteuro{}"},
                                        {U'©', "\\copyright{}"},
                                        {U'ß', "\\ss{}"},
                                        {U'æ', "\\ae{}"},
                                        {U'Æ', "\\AE{}"},
                                        {U'œ', "\\oe{}"},
                                        {U'Œ', "\\OE{}"},
                                        {U'ø', "\\o{}"},
                                        {U'Ø', "\\O{}"},
                                        {U'ł', "\\l{}"},
                                        {U'Ł', "\\L{}"},
                                        {U'ı', "\\i{}"}};
    return symbols;
}

const LatexSpellings &latexMathSymbols()
{
    static const LatexSpellings symbols{{U'≤', "\\leq"},
                                        {U'≥', "\\geq"},
                                        {U'≠', "\\neq"},
                                        {U'≈', "\\approx"},
                                        {U'∞', "\\infty"},
                                        {U'−', "-"},
                                        {U'±', "\\pm"},
                                        {U'×', "\\times"},
                                        {U'÷', "\\div"},
                                        {U'·', "\\cdot"},
                                        {U'•', "\\bullet"},
                                        {U'→', "\\rightarrow"},
                                        {U'←', "\\leftarrow"},
                                        {U'↑', "\\uparrow"},
                                        {U'↓', "\\downarrow"},
                                        {U'↔', "\\leftrightarrow"},
                                        {U'▲', "\\blacktriangle"},
                                        {U'▼', "\\blacktriangledown"},
                                        {U'′', "{}'"},
                                        {U'°', "{}^\\circ"},
                                        {U'²', "{}^2"},
                                        {U'³', "{}^3"},
                                        {U'½', "\\frac12"},
                                        {U'µ', "\\mu"}};
    return symbols;
}

/// Empty for any other character.
QString latexGreek(char32_t letter)
{
    // In Unicode's order. TeX has no names for those that look like Latin letters.
    static const QStringList small =
        QStringLiteral("\\alpha \\beta \\gamma \\delta \\varepsilon \\zeta \\eta \\theta \\iota \\kappa "
                       "\\lambda \\mu \\nu \\xi o \\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\varphi "
                       "\\chi \\psi \\omega")
            .split(u' ');
    static const QStringList capital =
        QStringLiteral("A B \\Gamma \\Delta E Z H \\Theta I K \\Lambda M N \\Xi O \\Pi P \\Sigma \\Sigma T "
                       "\\Upsilon \\Phi X \\Psi \\Omega")
            .split(u' ');
    const auto index = static_cast<qsizetype>(letter);
    return letter >= U'α' ? small.value(index - u'α') : capital.value(index - u'Α');
}

/// Empty unless it is a Latin letter with accents.
QString latexAccented(char32_t letter)
{
    static const LatexSpellings accents{{0x300, "`"},
                                        {0x301, "'"},
                                        {0x302, "^"},
                                        {0x303, "~"},
                                        {0x304, "="},
                                        {0x306, "u"},
                                        {0x307, "."},
                                        {0x308, "\""},
                                        {0x30A, "r"},
                                        {0x30B, "H"},
                                        {0x30C, "v"},
                                        {0x323, "d"},
                                        {0x326, "textcommabelow"},
                                        {0x327, "c"},
                                        {0x331, "b"}};
    const QString parts = QString::fromUcs4(&letter, 1).normalized(QString::NormalizationForm_D);
    if (parts.size() < 2 || parts.front().unicode() > 127 || !parts.front().isLetter())
        return {};
    if (!accents.contains(parts[1].unicode()))
        return {};
    QString spelt = u'\\' + accents.value(parts[1].unicode()) + u'{' + parts.front() + u'}';
    // A text accent cannot stand on another, but one from mathematics can.
    static const LatexSpellings stacked{{0x300, "grave"}, {0x301, "acute"}, {0x302, "hat"},  {0x303, "tilde"},
                                        {0x304, "bar"},   {0x306, "breve"}, {0x30C, "check"}};
    for (const QChar mark : parts.mid(2)) {
        if (!stacked.contains(mark.unicode()))
            return {};
        spelt = "\\ensuremath{\\" + stacked.value(mark.unicode()) + "{\\mbox{" + spelt + "}}}";
    }
    return spelt;
}

/// Empty unless it is a letter that only the T1 encoding has.
QString latexCorkLetter(char32_t letter)
{
    static const LatexSpellings letters{
        {U'ą', "\\k{a}"}, {U'Ą', "\\k{A}"}, {U'ę', "\\k{e}"}, {U'Ę', "\\k{E}"}, {U'į', "\\k{i}"},
        {U'Į', "\\k{I}"}, {U'ų', "\\k{u}"}, {U'Ų', "\\k{U}"}, {U'đ', "\\dj"},   {U'Đ', "\\DJ"},
        {U'ð', "\\dh"},   {U'Ð', "\\DH"},   {U'þ', "\\th"},   {U'Þ', "\\TH"}};
    return letters.contains(letter) ? "{\\fontencoding{T1}\\selectfont" + letters.value(letter) + u'}'
                                    : QString();
}

QString latexCharacter(char32_t character)
{
    if (const auto symbol = latexTextSymbols().find(character); symbol != latexTextSymbols().end())
        return *symbol;
    if (QChar::isSpace(character) || QChar::category(character) == QChar::Other_Control)
        return " ";
    if (character < 127)
        return QChar(character);
    if (const QString math = latexMathSymbols().value(character, latexGreek(character)); !math.isEmpty())
        return "\\ensuremath{" + math + u'}';
    if (const QString letter = latexAccented(character) + latexCorkLetter(character); !letter.isEmpty())
        return letter;
    return "{\\tiny[U+" +
           QString::number(static_cast<uint>(character), 16).toUpper().rightJustified(4, u'0') +
           "]}\\allowbreak{}";
}

} // namespace

std::optional<Markup> markupOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "md" || suffix == "markdown")
        return Markup::Markdown;
    return suffix == "tex" ? std::optional(Markup::Latex) : std::nullopt;
}

QString markdownText(const QString &text)
{
    static const QString special = QStringLiteral("\\`*_[]<>|&~$^#");
    QString escaped;
    for (const QChar character : text) {
        if (special.contains(character))
            escaped += u'\\';
        escaped += character.category() == QChar::Other_Control ? QChar(u' ') : character;
    }
    return escaped;
}

QString latexText(const QString &text)
{
    QString escaped;
    char32_t before = 0;
    for (const char32_t character : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        // TeX would join these pairs into dashes and quotation marks.
        if (character == before && (character == U'-' || character == U'\'' || character == U','))
            escaped += "{}";
        escaped += latexCharacter(character);
        before = character;
    }
    return escaped;
}

} // namespace lab
