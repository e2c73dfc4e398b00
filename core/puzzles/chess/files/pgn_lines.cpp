#include "core/puzzles/chess/files/pgn_lines.h"

#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_lexer.h"
#include "core/puzzles/chess/files/pgn_spelling.h"

#include <QRegularExpression>

namespace lab::chess {
namespace {

/// Enough of a line to tell what it is, so that many games on one line are still read in linear time.
QStringView headOfLine(QStringView text)
{
    constexpr qsizetype enough = 200;
    return firstLineOf(text.left(enough));
}

bool isMoveToken(const PgnToken &token)
{
    return token.kind == PgnToken::Kind::Word && resemblesMove(token.text);
}

/// A page that was copied may have a line for each number and each move.
bool beginsWithMove(QStringView text)
{
    PgnLexer lexer(text.left(40));
    const PgnToken first = lexer.next();
    return isMoveToken(first.kind == PgnToken::Kind::Number ? lexer.next() : first);
}

} // namespace

QStringView firstLineOf(QStringView text)
{
    return text.left(text.indexOf(u'\n'));
}

bool isRemarkLine(QStringView text)
{
    const QStringView line = headOfLine(text).trimmed();
    return (!line.isEmpty() && QStringView(u"#%;").contains(line.front())) || line.startsWith(u"//") ||
           line.startsWith(u"```");
}

bool isPositionLine(QStringView text)
{
    static const QRegularExpression lastFields(R"(\s[wb]\s+(?:-|[KQkq]+)\s+(?:-|[a-h][36])(?:\s|$))");
    constexpr qsizetype mostRanks = 6;
    const QStringView line = headOfLine(text).trimmed();
    if (isRemarkLine(line) || line.startsWith(u'[') || line.startsWith(u'{'))
        return false;
    if (beginsWithBoard(line))
        return true;
    return !beginsWithMove(line) && (line.count(u'/') >= mostRanks || line.toString().contains(lastFields));
}

bool countsFromOne(QStringView text)
{
    static const QRegularExpression first(R"(^1(?![0-9])(?!\s*(?:\.\s*\.|\.?\s*…)))");
    return text.startsWith(u'1') && text.left(12).toString().contains(first);
}

std::optional<qsizetype> movesInLine(QStringView text)
{
    using Kind = PgnToken::Kind;
    if (isRemarkLine(text))
        return std::nullopt;
    if (beginsWithMove(text))
        return 0;
    constexpr qsizetype longestLabel = 1000;
    PgnLexer lexer(firstLineOf(text.left(longestLabel)));
    PgnToken before = lexer.next();
    const bool isNumbered = before.kind == Kind::Number && text.sliced(lexer.offset()).startsWith(u'.');
    for (PgnToken token = lexer.next(); token.kind != Kind::End; token = lexer.next()) {
        if (isMoveToken(token)) {
            const QStringView from = text.sliced(before.text.begin() - text.begin());
            if (isNumbered || isMoveToken(before))
                return 0;
            if (before.kind == Kind::Number && from.sliced(before.text.size()).startsWith(u'.'))
                return text.size() - from.size();
        }
        if (token.kind == Kind::Word || token.kind == Kind::Number)
            before = token;
    }
    return std::nullopt;
}

bool isHeadingLine(QStringView text)
{
    static const QRegularExpression word(R"(\p{L}{4})");
    if (beginsWithMove(text))
        return false;
    const QStringView label = headOfLine(text.left(movesInLine(text).value_or(-1)));
    if (label.contains(u'{') || label.contains(u';'))
        return false;
    PgnLexer lexer(label);
    for (PgnToken token = lexer.next(); token.kind != PgnToken::Kind::End; token = lexer.next()) {
        if (isMoveToken(token))
            return false;
    }
    return label.toString().contains(word);
}

} // namespace lab::chess
