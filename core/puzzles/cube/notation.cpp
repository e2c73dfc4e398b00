#include "core/puzzles/cube/notation.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr QStringView faceLetters = u"URFDLB?";
constexpr QStringView colourLetters = u"WRGYOB?";
/// In the order of the faces that they turn with.
constexpr QStringView rotationLetters = u"yxz";

/// To a cuber, a comma or a colon between them stands for more turns than are written.
Result<> checkSquareBrackets(const QString &text)
{
    qsizetype depth = 0;
    for (const QChar character : text) {
        depth += (character == u'[' ? 1 : 0) - (character == u']' ? 1 : 0);
        if (depth < 0)
            break;
        if (depth > 0 && QStringView(u",:;").contains(character))
            return failure(fill(
                Text::tr(
                    "%1 has a commutator or a conjugate. Write its turns out: [R, U] is R U R' U', and [R: U] is R U R'."),
                quoted(text.trimmed())));
    }
    if (depth != 0)
        return failure(fill(Text::tr("The square brackets of %1 do not match."), quoted(text.trimmed())));
    return {};
}

/// After a bracket, "x2" is as often "twice" as it is a rotation.
Result<> checkRepeats(const QString &text)
{
    static const QRegularExpression repeat(R"([)\]]\s*+(?:\(\s*+)?([xX]2)(?!['’‘′`´ʼ]))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = repeat.match(text);
    if (!match.hasMatch())
        return {};
    return failure(fill(
        Text::tr(
            "%1 after a bracket could be a repeat or a rotation. Write the turns out, without brackets."),
        quoted(match.captured(1))));
}

} // namespace

QChar faceLetter(Face face)
{
    return faceLetters[static_cast<qsizetype>(face)];
}

QChar colourLetter(Face colour)
{
    return colourLetters[static_cast<qsizetype>(colour)];
}

QString faceName(Face face)
{
    return QStringList{Text::tr("Up"),   Text::tr("Right"), Text::tr("Front"),
                       Text::tr("Down"), Text::tr("Left"),  Text::tr("Back")}[static_cast<qsizetype>(face)];
}

QString colourName(Face colour)
{
    return QStringList{
        Text::tr("white"),  Text::tr("red"),  Text::tr("green"),      Text::tr("yellow"),
        Text::tr("orange"), Text::tr("blue"), Text::tr("not painted")}[static_cast<qsizetype>(colour)];
}

QString turnName(Turn turn)
{
    const QString letter(turn.wholeCube ? rotationLetters[static_cast<qsizetype>(turn.face)]
                                        : faceLetter(turn.face));
    return letter + QStringList{"", "2", "'"}[turn.quarters - 1];
}

QString turnNames(const std::vector<Turn> &turns)
{
    QStringList names;
    for (const Turn turn : turns)
        names.append(turnName(turn));
    return names.join(u' ');
}

Result<std::vector<Turn>> parseScramble(const QString &text)
{
    static const QRegularExpression notTurns(R"(^\s*+[0-9]++[.)](?=\s*+[^\s/,.;])|//[^\n]*)");
    // The last alternative catches whatever is neither a turn nor a separator.
    static const QRegularExpression token(R"(([URFDLBxyz])(2?['’‘′`´ʼ]?2?)(?![w0-9])|[^\s,.;()\[\]]\S*)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    const QString written = QString(text).remove(notTurns);
    if (const Result<> plain = checkSquareBrackets(written).and_then([&] { return checkRepeats(written); });
        !plain)
        return failure(plain.error());
    std::vector<Turn> turns;
    for (const QRegularExpressionMatch &match : token.globalMatch(written)) {
        const QString suffix = match.captured(2);
        if (match.capturedLength(1) == 0 || suffix.count(u'2') > 1)
            return failure(fill(
                Text::tr(
                    "%1, at turn %2, is not a turn. Write U, R, F, D, L, B, x, y or z, with ' or 2 after it if need be."),
                quoted(match.captured()), grouped(turns.size() + 1)));
        if (turns.size() == longestScramble)
            return failure(
                fill(Text::tr("There are too many turns: the limit is %1."), grouped(longestScramble)));
        const QChar letter = match.captured(1).front();
        const qsizetype rotation = rotationLetters.indexOf(letter.toLower());
        const int quarters = suffix.contains(u'2') ? 2 : 1 + (2 * toInt(suffix.size()));
        turns.push_back({static_cast<Face>(rotation >= 0 ? rotation : faceLetters.indexOf(letter.toUpper())),
                         quarters, rotation >= 0});
    }
    return turns;
}

void appendTurn(std::vector<Turn> &turns, Turn turn)
{
    if (!turns.empty() && turns.back().face == turn.face && turns.back().wholeCube == turn.wholeCube) {
        turn.quarters = (turn.quarters + turns.back().quarters) % 4;
        turns.pop_back();
    }
    if (turn.quarters != 0)
        turns.push_back(turn);
}

Result<Facelets> parseFacelets(const QString &text, bool mayBeUnpainted)
{
    static const QRegularExpression separators(R"([\s,;/|-])",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QString letters = text.toUpper().remove(separators);
    if (letters.size() != stickerCount)
        return failure(
            fill(Text::tr("%1 has %2 letters, but a cube has 24 stickers."), quoted(text), letters.size()));
    Facelets colours{};
    for (qsizetype sticker = 0; sticker < letters.size(); ++sticker) {
        const qsizetype colour =
            std::max(faceLetters.indexOf(letters[sticker]), colourLetters.indexOf(letters[sticker]));
        if (colour < 0 || (toSize(colour) == faceCount && !mayBeUnpainted))
            return failure(fill(Text::tr("Letter %1, %2, is neither a face (URFDLB) nor a colour (WRGYOB)."),
                                sticker + 1, quoted(letters.mid(sticker, 1))));
        colours.at(toSize(sticker)) = static_cast<Face>(colour);
    }
    return colours;
}

QString faceletsText(const Facelets &colours)
{
    QString text;
    for (const Face colour : colours)
        text += faceLetter(colour);
    return text;
}

int stickerNumber(std::size_t home)
{
    constexpr std::array firstOfFace{17, 21, 9, 5, 1, 13};
    constexpr std::array withinFace{1, 3, 0, 2};
    return firstOfFace.at(home / 4) + withinFace.at(home % 4);
}

} // namespace lab
