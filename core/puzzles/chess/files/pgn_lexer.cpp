#include "core/puzzles/chess/files/pgn_lexer.h"

#include "core/puzzles/chess/files/pgn_spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::chess {
namespace {

QStringView usualSpellingOfTag(QStringView name)
{
    for (const QStringView usual :
         std::initializer_list<QStringView>{u"Event", u"Site", u"Date", u"Round", u"White", u"Black",
                                            u"Result", u"SetUp", u"FEN", u"Variant"}) {
        if (usual.compare(name, Qt::CaseInsensitive) == 0)
            return usual;
    }
    return name;
}

/// A word processor turns the quotation marks into curly ones.
bool isTagQuote(QChar character)
{
    return character == u'"' || character == u'“' || character == u'”' || character == u'„';
}

bool separatesPgnTokens(QChar character)
{
    return character.isSpace() || character == u'.' || character == u',' || character == u'…' ||
           (character.unicode() > 0x7F && character.category() == QChar::Other_Format);
}

qsizetype pastBlanks(QStringView text, qsizetype at)
{
    while (at < text.size() && text[at].isSpace() && text[at] != u'\n')
        ++at;
    return at;
}

struct TagOpening {
    QStringView name;
    qsizetype quoteAt = 0;
};

/// Reads as far as `[Name "`.
std::optional<TagOpening> tagOpening(QStringView text)
{
    if (!text.startsWith(u'['))
        return std::nullopt;
    const qsizetype begin = pastBlanks(text, 1);
    qsizetype end = begin;
    while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == u'_' || text[end] == u'-'))
        ++end;
    const qsizetype quoteAt = pastBlanks(text, end);
    if (end == begin || quoteAt == text.size() || !isTagQuote(text[quoteAt]))
        return std::nullopt;
    return TagOpening{text.sliced(begin, end - begin), quoteAt};
}

constexpr QStringView enPassantMark = u"e.p";

} // namespace

QString PgnToken::tagValue() const
{
    QString value;
    value.reserve(content.size());
    for (qsizetype index = 0; index < content.size(); ++index) {
        const bool escape = content[index] == u'\\' && index + 1 < content.size() &&
                            (content[index + 1] == u'"' || content[index + 1] == u'\\');
        value += content[escape ? ++index : index];
    }
    return value;
}

qsizetype PgnLexer::lengthOfLine() const
{
    const qsizetype newline = rest().indexOf(u'\n');
    return newline < 0 ? rest().size() : newline;
}

void PgnLexer::skipSpace()
{
    while (at_ < text_.size()) {
        const QChar character = text_[at_];
        // A check mark may stand apart from its move; the position tells the same.
        const bool checkMark = (character == u'+' || character == u'#') && !leadingNag(rest());
        if (separatesPgnTokens(character) || checkMark || character == u'`')
            ++at_;
        else if (character == u'e' && rest().startsWith(enPassantMark))
            at_ += enPassantMark.size();
        else
            break;
    }
}

PgnToken PgnLexer::take(qsizetype length, PgnToken token)
{
    token.text = rest().first(length);
    at_ += length;
    return token;
}

/// The content is what follows the line's mark.
PgnToken PgnLexer::restOfLine(PgnToken::Kind kind)
{
    const qsizetype length = lengthOfLine();
    return take(length, {.kind = kind, .content = rest().first(length).sliced(1)});
}

bool PgnLexer::skipToNote()
{
    static const QRegularExpression decoration(
        R"(^(?:```[a-zA-Z]*+|e\.p\.?+|[-=_~.,;+#`]++)[^\S\n]*+(?:\n|$))");
    constexpr qsizetype longest = 200;
    while (at_ < text_.size()) {
        if (text_[at_].isSpace()) {
            ++at_;
            continue;
        }
        const QRegularExpressionMatch match = decoration.match(rest().left(longest).toString());
        if (!match.hasMatch())
            return true;
        at_ += match.capturedLength();
    }
    return false;
}

PgnToken PgnLexer::nextNote()
{
    if (!skipToNote())
        return take(0, {PgnToken::Kind::End});
    switch (text_[at_].unicode()) {
    case u'{': return braceComment();
    case u';': return restOfLine(PgnToken::Kind::Comment);
    case u'%': return restOfLine(PgnToken::Kind::Escape);
    default: return restOfLine(PgnToken::Kind::Prose);
    }
}

PgnToken PgnLexer::next()
{
    using Kind = PgnToken::Kind;
    skipSpace();
    const QStringView text = rest();
    if (text.isEmpty())
        return take(0, {Kind::End});
    switch (text.front().unicode()) {
    case u'[': return tag();
    case u'{': return braceComment();
    case u';': return restOfLine(Kind::Comment);
    case u'(': return take(1, {Kind::OpenVariation});
    case u')': return take(1, {Kind::CloseVariation});
    default: break;
    }
    if (text.front() == u'%' && (at_ == 0 || text_[at_ - 1] == u'\n'))
        return restOfLine(Kind::Escape);
    if (const auto result = leadingResult(text))
        return take(result->length, {.kind = Kind::Result, .result = result->meaning});
    if (const auto nag = leadingNag(text))
        return take(nag->length, {.kind = Kind::Nag, .nag = nag->meaning});
    // A zero begins castling or a null move.
    if (text.front().isDigit() && text.front() != u'0') {
        const auto *const end = std::ranges::find_if_not(text, [](QChar digit) { return digit.isDigit(); });
        return take(end - text.begin(), {Kind::Number});
    }
    return word();
}

PgnToken PgnLexer::tag()
{
    const QStringView text = rest();
    const std::optional<TagOpening> opening = tagOpening(text);
    if (!opening)
        return unquotedTag();

    // Many programs escape nothing, so only a quote before "]" closes the value, and an escaped one does
    // if there is no other.
    const qsizetype begin = opening->quoteAt + 1;
    qsizetype closer = 0;
    bool escaped = false;
    for (qsizetype at = begin; at < text.size() && text[at] != u'\n'; ++at) {
        if (isTagQuote(text[at]) && text.sliced(pastBlanks(text, at + 1)).startsWith(u']')) {
            closer = at;
            if (!escaped && (text[at] == u'"' || text[opening->quoteAt] != u'"'))
                break;
        }
        escaped = !escaped && text[at] == u'\\';
    }
    if (closer == 0)
        return take(lengthOfLine(), {PgnToken::Kind::BrokenTag});
    return take(pastBlanks(text, closer + 1) + 1, {.kind = PgnToken::Kind::Tag,
                                                   .content = text.sliced(begin, closer - begin),
                                                   .tagName = usualSpellingOfTag(opening->name)});
}

PgnToken PgnLexer::unquotedTag()
{
    static const QRegularExpression form(R"(^\[ *+([A-Za-z]\w*+)[ \t]++([^\]\["“”„\n]++)\])");
    constexpr qsizetype longest = 255;
    const QRegularExpressionMatch match = form.match(rest().left(longest).toString());
    if (!match.hasMatch())
        return take(lengthOfLine(), {PgnToken::Kind::BrokenTag});
    const auto part = [&](int group) {
        return rest().sliced(match.capturedStart(group), match.capturedLength(group));
    };
    return take(match.capturedLength(), {.kind = PgnToken::Kind::UnquotedTag,
                                         .content = part(2).trimmed(),
                                         .tagName = usualSpellingOfTag(part(1))});
}

PgnToken PgnLexer::braceComment()
{
    const QStringView text = rest();
    qsizetype at = 1;
    for (; at < text.size(); ++at) {
        if (text[at] == u'}')
            return take(at + 1, {.kind = PgnToken::Kind::Comment, .content = text.sliced(1, at - 1)});
        // A brace that is missing must not swallow the next game.
        const auto opening = text[at] == u'\n' ? tagOpening(text.sliced(at + 1)) : std::nullopt;
        if (opening && (opening->name == u"Event" || text[at - 1] == u'\n'))
            break;
    }
    return take(at, {PgnToken::Kind::UnclosedComment});
}

PgnToken PgnLexer::word()
{
    const QStringView text = rest();
    const auto endsAt = [&](qsizetype at) {
        const QChar character = text[at];
        if (character.isLetterOrNumber())
            return text[at - 1] == u'#' || (character == u'e' && text.sliced(at).startsWith(enPassantMark));
        return separatesPgnTokens(character) || QStringView(u"{}()[;$*`").contains(character) ||
               leadingNag(text.sliced(at));
    };
    qsizetype length = 1;
    while (length < text.size() && !endsAt(length))
        ++length;
    // The brackets of "e8(Q)" are no variation.
    const QStringView after = text.sliced(length);
    if (after.size() >= 3 && after[0] == u'(' && QStringView(u"QRBN").contains(after[1]) && after[2] == u')')
        length += 3;
    return take(length, {PgnToken::Kind::Word});
}

} // namespace lab::chess
