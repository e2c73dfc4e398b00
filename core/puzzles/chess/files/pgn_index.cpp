#include "core/puzzles/chess/files/pgn_index.h"

#include "core/base/text.h"
#include "core/puzzles/chess/files/pgn_lexer.h"
#include "core/puzzles/chess/files/pgn_spelling.h"

namespace lab::chess {
namespace {

class PgnIndexer {
public:
    explicit PgnIndexer(QStringView text) : text_(text) {}

    Result<std::vector<FileEntry>> run()
    {
        PgnLexer lexer(text_);
        for (PgnToken token = lexer.next(); token.kind != Kind::End; token = lexer.next()) {
            if (beginsGame(token))
                beginGame(token);
            if (games_.size() > mostGamesInFile)
                return tooManyEntries();
            if (section_ == Section::BetweenGames)
                passOver(token);
            else
                addToGame(token);
        }
        if (!games_.empty() && looseComments_ && !proseSinceGame_)
            games_.back().end = text_.size();
        return std::move(games_);
    }

private:
    using Kind = PgnToken::Kind;
    enum class Section : std::uint8_t { BetweenGames, Tags, Moves };

    qsizetype beginOf(const PgnToken &token) const { return token.text.begin() - text_.begin(); }
    qsizetype endOf(const PgnToken &token) const { return token.text.end() - text_.begin(); }
    bool beginsLine(const PgnToken &token) const
    {
        return beginOf(token) == 0 || text_[beginOf(token) - 1] == u'\n';
    }

    bool isFirstMoveNumber(const PgnToken &token) const
    {
        return token.text == u"1" && beginsLine(token) && text_.sliced(endOf(token)).startsWith(u'.');
    }

    bool beginsGame(const PgnToken &token) const
    {
        // Brackets around other things, as in "[Diagram]", hold no quotes.
        const bool tag = token.kind == Kind::Tag ||
                         (token.kind == Kind::BrokenTag && beginsLine(token) && token.text.contains(u'"'));
        switch (section_) {
        case Section::Tags: return tag && token.tagName == u"Event" && hasEvent_;
        // A list of openings has neither tags nor results, but each line counts from 1 again.
        case Section::Moves: return tag || (openVariations_ == 0 && plies_ >= 2 && isFirstMoveNumber(token));
        case Section::BetweenGames: break;
        }
        return tag || isFirstMoveNumber(token) || (token.kind == Kind::Word && resemblesMove(token.text));
    }

    void beginGame(const PgnToken &token)
    {
        games_.push_back({.begin = looseComments_.value_or(beginOf(token))});
        looseComments_.reset();
        section_ = Section::Tags;
        openVariations_ = 0;
        plies_ = 0;
        hasEvent_ = false;
        proseSinceGame_ = false;
    }

    /// A comment on the line of a result belongs to that game, and a later one to the next.
    void passOver(const PgnToken &token)
    {
        if (token.kind != Kind::Comment) {
            proseSinceGame_ = true;
        } else if (!looseComments_) {
            const bool trailing = !games_.empty() && !proseSinceGame_ &&
                                  !text_.first(beginOf(token)).sliced(games_.back().end).contains(u'\n');
            if (trailing)
                games_.back().end = endOf(token);
            else
                looseComments_ = beginOf(token);
        }
        if (token.kind != Kind::Comment && token.kind != Kind::Number)
            looseComments_.reset();
    }

    void addToGame(const PgnToken &token)
    {
        FileEntry &game = games_.back();
        game.end = endOf(token);
        if (token.kind == Kind::Tag) {
            noteTag(token, game);
        } else if (token.kind == Kind::Result && openVariations_ <= 0) {
            if (game.result == GameResult::Unfinished)
                game.result = token.result;
            section_ = Section::BetweenGames;
        } else if (token.kind != Kind::Comment && token.kind != Kind::BrokenTag) {
            section_ = Section::Moves;
            plies_ += token.kind == Kind::Word && openVariations_ == 0 ? 1 : 0;
            openVariations_ += token.kind == Kind::OpenVariation ? 1 : 0;
            openVariations_ -= token.kind == Kind::CloseVariation ? 1 : 0;
        }
    }

    void noteTag(const PgnToken &tag, FileEntry &game)
    {
        const auto known = [&] { return tag.content.startsWith(u'?') ? QString() : tag.tagValue(); };
        if (tag.tagName == u"White") {
            game.white = known();
        } else if (tag.tagName == u"Black") {
            game.black = known();
        } else if (tag.tagName == u"Date") {
            game.date = known();
        } else if (tag.tagName == u"Event") {
            game.event = known();
            hasEvent_ = true;
        } else if (const auto result = leadingResult(tag.content); result && tag.tagName == u"Result") {
            game.result = result->meaning;
        }
    }

    QStringView text_;
    std::vector<FileEntry> games_;
    Section section_ = Section::BetweenGames;
    /// Where the comments begin that belong to no game yet.
    std::optional<qsizetype> looseComments_;
    qsizetype openVariations_ = 0;
    qsizetype plies_ = 0;
    bool hasEvent_ = false;
    bool proseSinceGame_ = false;
};

} // namespace

Result<std::vector<FileEntry>> indexPgn(QStringView text)
{
    return PgnIndexer(text).run();
}

tl::unexpected<Error> tooManyEntries()
{
    return failure(
        fill(Text::tr("There are too many games or positions: the limit is %1."), grouped(mostGamesInFile)));
}

} // namespace lab::chess
