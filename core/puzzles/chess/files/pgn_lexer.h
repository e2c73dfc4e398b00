#pragma once

#include "core/puzzles/chess/files/game_result.h"

namespace lab::chess {

/// Points into the lexer's text, so that a large file can be skimmed without copying.
struct PgnToken {
    enum class Kind : std::uint8_t {
        Tag,
        /// [FEN 8/8/...]. Among moves, such a thing may as well be a remark.
        UnquotedTag,
        /// A move number. Its dots are passed over like spaces.
        Number,
        /// A move, if anything.
        Word,
        Nag,
        Comment,
        /// A line that begins with %, which is for other programs.
        Escape,
        /// Between games: a line of words, such as a heading.
        Prose,
        OpenVariation,
        CloseVariation,
        Result,
        BrokenTag,
        UnclosedComment,
        End,
    };

    Kind kind = Kind::End;
    /// All of the token, as it was written.
    QStringView text;
    /// What a tag's quotes or a comment's braces hold.
    QStringView content;
    QStringView tagName;
    int nag = 0;
    GameResult result = GameResult::Unfinished;

    /// A tag's content without its escapes.
    QString tagValue() const;
};

/// Never stops at a fault: that is a token like any other, and the games after it can still be found.
class PgnLexer {
public:
    explicit PgnLexer(QStringView text) : text_(text) {}

    PgnToken next();
    /// Between games, where all but a comment or an escape is a line of prose.
    PgnToken nextNote();
    /// Passes over blanks, code fences, rules and the marks after a last move. False at the end of the text.
    bool skipToNote();

    qsizetype offset() const { return at_; }
    void seek(qsizetype offset) { at_ = offset; }

private:
    QStringView rest() const { return text_.sliced(at_); }
    qsizetype lengthOfLine() const;
    void skipSpace();
    PgnToken take(qsizetype length, PgnToken token);
    PgnToken restOfLine(PgnToken::Kind kind);
    PgnToken tag();
    PgnToken unquotedTag();
    PgnToken braceComment();
    PgnToken word();

    QStringView text_;
    qsizetype at_ = 0;
};

} // namespace lab::chess
