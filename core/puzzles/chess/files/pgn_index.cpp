#include "core/puzzles/chess/files/pgn_index.h"

#include "core/base/text.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_lexer.h"
#include "core/puzzles/chess/files/pgn_lines.h"
#include "core/puzzles/chess/files/pgn_spelling.h"

namespace lab::chess {
namespace {

class PgnIndexer {
public:
    explicit PgnIndexer(QStringView text) : text_(text), lexer_(text) {}

    Result<std::vector<FileEntry>> run()
    {
        while (lexer_.skipToNote()) {
            takeNext();
            if (games_.size() > mostGamesInFile)
                return failure(fill(Text::tr("There are too many games or positions: the limit is %1."),
                                    grouped(mostGamesInFile)));
        }
        if (!games_.empty())
            games_.back().end = text_.size();
        return std::move(games_);
    }

private:
    using Kind = PgnToken::Kind;

    /// What is known of the latest game so far.
    struct Reading {
        std::vector<QStringView> tagNames;
        qsizetype openVariations = 0;
        qsizetype plies = 0;
        bool hasMoves = false;
        bool hasNumbers = false;
        bool hasResult = false;
        /// Whether an empty line has parted it from the notes that follow.
        bool isParted = false;

        bool hasTag(QStringView name) const { return std::ranges::count(tagNames, name) > 0; }
    };

    qsizetype beginOf(const PgnToken &token) const { return token.text.begin() - text_.begin(); }
    qsizetype breaksBefore(qsizetype at) const { return text_.first(at).sliced(readTo_).count(u'\n'); }

    /// Between games: a note, a position, or the first tag or move of a game.
    void takeNext()
    {
        const qsizetype at = lexer_.offset();
        const QStringView rest = text_.sliced(at);
        // Notes right below a game are its own if an empty line follows them. Others head the next game.
        if (!games_.empty() && !game_.isParted && breaksBefore(at) > 1) {
            games_.back().end = readTo_;
            game_.isParted = true;
        }
        if (isPositionLine(rest)) {
            takePosition(at);
        } else if (rest.startsWith(u'[') && beginsTags(PgnLexer(rest).next())) {
            beginGame(at);
            takeGame();
        } else if (const auto moves = rest.startsWith(u'{') ? std::nullopt : movesInLine(rest)) {
            takeMoves(at, at + *moves);
        } else {
            takeNote(at);
        }
    }

    /// A label may stand from `at` to `movesAt`.
    void takeMoves(qsizetype at, qsizetype movesAt)
    {
        if (beginsMoves(movesAt, breaksBefore(at) > 0, movesAt > at))
            beginGame(movesAt);
        else if (!game_.hasMoves && games_.back().isPosition)
            games_.back().gameBegin = movesAt;
        lexer_.seek(movesAt);
        takeGame();
    }

    /// Brackets around other things, as in "[Diagram]", hold no quotes.
    static bool beginsTags(const PgnToken &token)
    {
        return token.kind == Kind::Tag || token.kind == Kind::UnquotedTag ||
               (token.kind == Kind::BrokenTag && token.text.contains(u'"'));
    }

    /// Moves that begin no game stay with the one before: as a position's solution, or for its reader to
    /// refuse.
    bool beginsMoves(qsizetype at, bool isOnNewLine, bool isLabelled) const
    {
        if (games_.empty())
            return true;
        if (games_.back().isPosition && !game_.hasMoves)
            return false;
        if (countsFromOne(text_.sliced(at)))
            return isOnNewLine || !isLabelled;
        return isOnNewLine && game_.hasResult && !game_.hasNumbers && game_.tagNames.empty() &&
               PgnLexer(text_.sliced(at)).next().kind == Kind::Word;
    }

    void takeNote(qsizetype at)
    {
        const bool trails = !games_.empty() && games_.back().end == readTo_ && breaksBefore(at) == 0;
        const PgnToken note = lexer_.nextNote();
        readTo_ = lexer_.offset();
        if (trails)
            games_.back().end = readTo_;
        else if (note.kind == Kind::Prose && !isRemarkLine(note.text))
            heading_ = note.text;
    }

    void takePosition(qsizetype at)
    {
        const QStringView line = lexer_.nextNote().text;
        readTo_ = at + line.size();
        beginGame(readTo_);
        games_.back().isPosition = true;
        if (const QString id = epdIdOf(line); !id.isEmpty())
            games_.back().event = id;
    }

    void beginGame(qsizetype at)
    {
        constexpr qsizetype longestTitle = 200;
        const qsizetype begin = games_.empty() ? 0 : games_.back().end;
        const bool isHeaded = !heading_.isEmpty() && heading_.begin() - text_.begin() >= begin;
        games_.push_back({.begin = begin,
                          .gameBegin = at,
                          .gameEnd = at,
                          .end = at,
                          .event = isHeaded ? heading_.left(longestTitle).toString().trimmed() : QString()});
        wasCutShort_ = game_.hasMoves && !game_.hasResult;
        game_ = {};
    }

    /// Reads tags and moves up to the result, or to whatever follows a game without one.
    void takeGame()
    {
        for (bool isFirst = true;; isFirst = false) {
            const PgnToken token = lexer_.next();
            if (token.kind == Kind::End || (!isFirst && followsGame(token)))
                break;
            if (token.kind == Kind::Escape && !isFirst)
                continue;
            addToGame(token);
            games_.back().gameEnd = games_.back().end = readTo_ = lexer_.offset();
            if (token.kind == Kind::Result && game_.openVariations <= 0)
                break;
        }
        game_.isParted = false;
        lexer_.seek(readTo_);
    }

    bool followsGame(const PgnToken &token) const
    {
        const qsizetype at = beginOf(token);
        const bool isTag = token.kind != Kind::UnquotedTag && beginsTags(token);
        if (!game_.hasMoves)
            return beginsTags(token) && game_.hasTag(token.tagName) && breaksBefore(at) > 1;
        if (isTag)
            return token.kind == Kind::Tag || breaksBefore(at) > 0;
        if ((token.kind != Kind::Word && token.kind != Kind::Number) || game_.openVariations != 0 ||
            breaksBefore(at) == 0)
            return false;
        // A list of openings has neither tags nor results, but each line counts from 1 again.
        const QStringView line = text_.sliced(text_.first(at).lastIndexOf(u'\n') + 1);
        if (game_.plies >= 2 && line.startsWith(u"1.") && countsFromOne(line))
            return true;
        return game_.tagNames.empty() && (isRemarkLine(line) || isPositionLine(line) || isHeadingLine(line));
    }

    void addToGame(const PgnToken &token)
    {
        if (token.kind == Kind::Tag || token.kind == Kind::UnquotedTag)
            noteTag(token, games_.back());
        if (beginsTags(token) || token.kind == Kind::BrokenTag || token.kind == Kind::Comment)
            return;
        // Moves that count on after a tag show that the tag stood in the middle of a game.
        if (!game_.hasMoves && wasCutShort_ && token.kind == Kind::Number && token.text != u"1" &&
            !games_.back().isPosition && !game_.hasTag(u"FEN"))
            games_.pop_back();
        if (token.kind == Kind::Result && game_.openVariations <= 0) {
            game_.hasResult = true;
            if (token.result != GameResult::Unfinished)
                games_.back().result = token.result;
        }
        game_.hasMoves = true;
        game_.hasNumbers = game_.hasNumbers || token.kind == Kind::Number;
        game_.plies += token.kind == Kind::Word && game_.openVariations == 0 ? 1 : 0;
        game_.openVariations += token.kind == Kind::OpenVariation ? 1 : 0;
        game_.openVariations -= token.kind == Kind::CloseVariation ? 1 : 0;
    }

    void noteTag(const PgnToken &tag, FileEntry &game)
    {
        if (game_.tagNames.size() < mostTagsInGame)
            game_.tagNames.push_back(tag.tagName);
        if (tag.content.startsWith(u'?'))
            return;
        if (tag.tagName == u"White")
            game.white = tag.tagValue();
        else if (tag.tagName == u"Black")
            game.black = tag.tagValue();
        else if (tag.tagName == u"Date")
            game.date = tag.tagValue();
        else if (tag.tagName == u"Event")
            game.event = tag.tagValue();
        else if (const auto result = leadingResult(tag.content); result && tag.tagName == u"Result")
            game.result = result->meaning;
    }

    QStringView text_;
    PgnLexer lexer_;
    std::vector<FileEntry> games_;
    Reading game_;
    /// The end of the latest token that has found its place.
    qsizetype readTo_ = 0;
    QStringView heading_;
    /// Whether the game before the latest ended among its moves.
    bool wasCutShort_ = false;
};

} // namespace

Result<std::vector<FileEntry>> indexPgn(QStringView text)
{
    return PgnIndexer(text).run();
}

} // namespace lab::chess
