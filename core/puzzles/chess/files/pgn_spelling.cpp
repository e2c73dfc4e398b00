#include "core/puzzles/chess/files/pgn_spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab::chess {
namespace {

bool isAnyDash(QChar character)
{
    return character == u'-' || character == u'−' ||
           (character.unicode() > 0x7F && character.category() == QChar::Punctuation_Dash);
}

/// The length of `pattern` at the start of `text`, or 0. In a pattern, "-" is any dash and "_" is a
/// space that may be missing.
qsizetype spelledLength(QStringView text, QStringView pattern)
{
    qsizetype at = 0;
    for (const QChar wanted : pattern) {
        const QChar found = at < text.size() ? text[at] : QChar();
        if (wanted == u'_')
            at += found.isSpace() && found != u'\n' ? 1 : 0;
        else if (wanted == u'-' ? isAnyDash(found) : found == wanted)
            ++at;
        else
            return 0;
    }
    return at;
}

bool letterOrDigitAt(QStringView text, qsizetype index)
{
    return index < text.size() && text[index].isLetterOrNumber();
}

template <class Meaning>
struct Spelling {
    QStringView pattern;
    Meaning meaning;
};

// In both tables, a pattern comes before any that it begins with.
constexpr auto resultSpellings = std::to_array<Spelling<GameResult>>({
    {u"1_-_0", GameResult::WhiteWins},
    {u"1:0", GameResult::WhiteWins},
    {u"0_-_1", GameResult::BlackWins},
    {u"0:1", GameResult::BlackWins},
    {u"1/2_-_1/2", GameResult::Draw},
    {u"1⁄2_-_1⁄2", GameResult::Draw},
    {u"1/2", GameResult::Draw},
    {u"½_-_½", GameResult::Draw},
    {u"½:½", GameResult::Draw},
    {u"½", GameResult::Draw},
    {u"0.5_-_0.5", GameResult::Draw},
});

constexpr auto nagSpellings = std::to_array<Spelling<int>>({
    {u"!!", 3},   {u"??", 4},  {u"!?", 5},   {u"?!", 6},   {u"!", 1},    {u"?", 2},
    {u"‼", 3},    {u"⁇", 4},   {u"⁉", 5},    {u"⁈", 6},    {u"□", 7},    {u"∞", 13},
    {u"⩲", 14},   {u"⩱", 15},  {u"±", 16},   {u"∓", 17},   {u"+/=", 14}, {u"+=", 14},
    {u"=/+", 15}, {u"=+", 15}, {u"+/-", 16}, {u"-/+", 17}, {u"+-", 18},  {u"-+", 19},
    {u"⨀", 22},   {u"⟳", 32},  {u"↑", 36},   {u"⇆", 132},  {u"∆", 140},
});

} // namespace

std::optional<Spelled<GameResult>> leadingResult(QStringView text)
{
    if (text.startsWith(u'*'))
        return {{GameResult::Unfinished, 1}};
    if (text.isEmpty() || !text.front().isNumber())
        return std::nullopt;
    for (const auto &[pattern, result] : resultSpellings) {
        // "1-0-0" is no result.
        const qsizetype length = spelledLength(text, pattern);
        if (length > 0 && !letterOrDigitAt(text, length) && spelledLength(text.mid(length), u"-") == 0)
            return {{result, length}};
    }
    return std::nullopt;
}

std::optional<Spelled<int>> leadingNag(QStringView text)
{
    constexpr int largestNag = 255;
    // The "N" of a novelty is left out, or "N f3" would pass for a pawn's move.
    if (text.isEmpty() || text.front().isLetterOrNumber())
        return std::nullopt;
    if (text.front() == u'$') {
        qsizetype length = 1;
        while (length < text.size() && text[length].isDigit())
            ++length;
        bool valid = false;
        const int nag = text.mid(1, length - 1).toInt(&valid);
        return valid && nag <= largestNag ? std::optional(Spelled<int>{nag, length}) : std::nullopt;
    }
    for (const auto &[pattern, nag] : nagSpellings) {
        if (const qsizetype length = spelledLength(text, pattern))
            return {{nag, length}};
    }
    // Not the "=" of a promotion.
    if (text.front() == u'=' && (text.size() == 1 || text[1].isSpace() || text[1] == u')'))
        return {{10, 1}};
    return std::nullopt;
}

bool resemblesMove(QStringView word)
{
    // A square, unlike the "B21" of an opening's code, has one digit. A piece may have any language's letter.
    static const QRegularExpression square(
        R"(^(?:[^0-9]?[a-h]?[1-8]?[^\p{L}0-9]?x?[a-h][1-8](?![0-9])|--$|Z0$))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestMove = 12;
    if (word.size() > longestMove)
        return false;
    if (word.toString().contains(square))
        return true;
    return std::ranges::any_of(std::array{u"O-O", u"0-0", u"o-o"},
                               [&](QStringView castling) { return spelledLength(word, castling) > 0; });
}

} // namespace lab::chess
