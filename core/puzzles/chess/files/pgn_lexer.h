#pragma once

#include "core/puzzles/chess/files/game_result.h"

namespace lab::chess {

/// Points into the lexer's text, so that a large file can be skimmed without copying.
struct PgnToken {
    enum class Kind : std::uint8_t {
        Tag,
        /// A move number. Its dots are passed over like spaces.
        Number,
        /// A move, if anything.
        Word,
        Nag,
        Comment,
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

private:
    QStringView rest() const { return text_.sliced(at_); }
    qsizetype lengthOfLine() const;
    void skipSpace();
    PgnToken take(qsizetype length, PgnToken token);
    PgnToken tag();
    PgnToken braceComment();
    PgnToken word();

    QStringView text_;
    qsizetype at_ = 0;
};

} // namespace lab::chess
