#include "core/puzzles/chess/files/pgn_reader.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_lexer.h"
#include "core/puzzles/chess/files/pgn_lines.h"
#include "core/puzzles/chess/files/pgn_spelling.h"
#include "core/puzzles/chess/files/side_note.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/moves.h"
#include "core/puzzles/chess/rules/names.h"

namespace lab::chess {
namespace {

bool namesStandardChess(const QString &variant)
{
    static const QStringList names{"", "?", "-", "standard", "normal", "chess", "classical", "from position"};
    return names.contains(variant.trimmed(), Qt::CaseInsensitive);
}

QString quotedFirstLine(const PgnToken &token)
{
    return quoted(firstLineOf(token.text).toString());
}

tl::unexpected<Error> tagGivenTwice(const QString &name)
{
    return failure(fill(
        Text::tr(
            "The tag %1 is given twice, with different values. Remove one, or part two games with an empty line."),
        quoted(name)));
}

class PgnGameReader {
public:
    PgnGameReader(QStringView text, const FileEntry &entry, int number)
        : text_(text), entry_(entry), number_(number)
    {
    }

    Result<GameRecord> read(GameOrigin origin)
    {
        return readNotes(entry_.begin, entry_.gameBegin)
            .and_then([&] { return readGame(); })
            .and_then([&] { return readNotes(entry_.gameEnd, entry_.end); })
            .and_then([&] { return origin == GameOrigin::Stored ? Result<>() : checkMate(); })
            .map([&] {
                record_.mainLine = std::move(open_.back().line);
                // A position has no Result tag of its own.
                if (entry_.isPosition)
                    record_.setResult(marker_.value_or(GameResult::Unfinished));
                record_.result = marker_.value_or(taggedResult_.value_or(GameResult::Unfinished));
                return std::move(record_);
            });
    }

private:
    using Kind = PgnToken::Kind;

    /// The main line, or a variation whose closing bracket is still to come.
    struct OpenLine {
        RecordedLine line;
        Position position;
        /// Where a variation on the last move begins.
        Position beforeLastMove;
        PgnToken bracket;
    };

    /// The first tag or marker that says how the game ended.
    struct Verdict {
        GameResult result = GameResult::Unfinished;
        PgnToken token;
    };

    Result<> readNotes(qsizetype begin, qsizetype end)
    {
        PgnLexer lexer(text_.first(end));
        lexer.seek(begin);
        for (PgnToken note = lexer.nextNote(); note.kind != Kind::End; note = lexer.nextNote()) {
            if (const Result<> added = add(note); !added)
                return faultAt(note, added.error().message);
        }
        return {};
    }

    Result<> readGame()
    {
        PgnLexer lexer(text_.first(entry_.gameEnd));
        lexer.seek(entry_.gameBegin);
        for (PgnToken token = lexer.next(); token.kind != Kind::End; token = lexer.next()) {
            if (marker_ && token.kind != Kind::Comment && token.kind != Kind::Escape)
                return faultAt(
                    token,
                    fill(
                        Text::tr(
                            "%1 stands after the result, %2. Remove one of them, or begin a new game with a tag."),
                        quoted(firstLineOf(text_.sliced(token.text.begin() - text_.begin())).toString()),
                        pgnText(*marker_)));
            if (const Result<> added = add(token); !added)
                return faultAt(token, added.error().message);
        }
        if (open_.size() > 1)
            return faultAt(open_.back().bracket, Text::tr("The variation that begins here has no \")\"."));
        return {};
    }

    Result<> checkMate() const
    {
        const Position &last = open_.back().position;
        if (!verdict_ || !last.inCheck() || !legalMoves(last).empty())
            return {};
        const Colour winner = opponentOf(last.sideToMove());
        const GameResult won = winner == Colour::White ? GameResult::WhiteWins : GameResult::BlackWins;
        if (verdict_->result == won)
            return {};
        return faultAt(verdict_->token,
                       fill(Text::tr("The result is %1, but %2 has given checkmate. Correct it to %3."),
                            pgnText(verdict_->result), nameOf(winner), pgnText(won)));
    }

    void noteVerdict(GameResult result, const PgnToken &token)
    {
        if (!verdict_ && result != GameResult::Unfinished)
            verdict_ = Verdict{result, token};
    }

    /// A board alone gets its side to move from the words around it. It stands at `place` in the text.
    Result<QString> completed(const QString &fen, QStringView place) const
    {
        if (!lacksSide(fen))
            return fen;
        return notedSide(text_, entry_, place.begin() - text_.begin()).map([&](Colour side) {
            return withSide(fen, side);
        });
    }

    tl::unexpected<Error> faultAt(const PgnToken &token, const QString &message) const
    {
        const int line = toInt(text_.first(token.text.begin() - text_.begin()).count(u'\n')) + 1;
        if (token.kind != Kind::Word || marker_)
            return failureAt(line,
                             fill(entry_.isPosition ? Text::tr("Position %1: %2") : Text::tr("Game %1: %2"),
                                  number_, message));
        const QString place = open_.size() > 1 ? Text::tr("Game %1, move %2 of a variation: %3")
                                               : Text::tr("Game %1, move %2: %3");
        return failureAt(line, fill(place, number_, open_.back().position.moveNumber(), message));
    }

    Result<> add(const PgnToken &token)
    {
        switch (token.kind) {
        case Kind::Tag:
        case Kind::UnquotedTag: return addTag(token);
        case Kind::Number: return checkNumber(token);
        case Kind::Word: return addMove(token.text.toString());
        case Kind::OpenVariation: return openVariation(token);
        case Kind::CloseVariation: return closeVariation();
        case Kind::Result: return addResult(token);
        case Kind::Prose: return addProse(token.text);
        case Kind::Nag: addNag(token); break;
        case Kind::Comment: addComment(token.content); break;
        case Kind::Escape: record_.escapes.append(token.content.toString()); break;
        case Kind::BrokenTag:
            return failure(fill(Text::tr("%1 is not a tag. Write one such as [White \"Name\"]."),
                                quotedFirstLine(token)));
        case Kind::UnclosedComment:
            return failure(fill(Text::tr("The comment %1 has no \"}\"."), quotedFirstLine(token)));
        case Kind::End: break;
        }
        return {};
    }

    Result<> addProse(QStringView line)
    {
        if (!entry_.isPosition || hasStart_ || !isPositionLine(line)) {
            addComment(line);
            return {};
        }
        return completed(line.toString(), line).and_then(parseEpd).map([&](const EpdPosition &epd) {
            const GameRecord posed = recordOf(epd);
            record_.tags = posed.tags;
            currentComments().append(posed.mainLine.introduction);
            startFrom(posed.start);
        });
    }

    void startFrom(const Position &start)
    {
        record_.start = open_.back().position = start;
        hasStart_ = true;
    }

    Result<> addTag(const PgnToken &token)
    {
        GameTag tag{token.tagName.toString(), token.tagValue()};
        if (plies_ > 0 || entry_.isPosition)
            return failure(fill(Text::tr("The tag %1 stands among the moves."), quoted(tag.name)));
        if (record_.tags.size() == mostTagsInGame)
            return failure(fill(Text::tr("There are too many tags: the limit is %1."), mostTagsInGame));
        if (tag.name == u"Variant" && !namesStandardChess(tag.value))
            return failure(fill(Text::tr("The variant %1 is not standard chess."), quoted(tag.value)));
        if (tag.name == u"FEN" && !tag.value.trimmed().isEmpty()) {
            const Result<Position> start = completed(tag.value, token.text).and_then(parseFen);
            if (!start)
                return failure(start.error());
            if (hasStart_ && *start != record_.start)
                return tagGivenTwice(tag.name);
            startFrom(*start);
            tag.value = fenOf(*start);
        }
        if (const auto result = leadingResult(tag.value); result && tag.name == u"Result") {
            if (taggedResult_.value_or(result->meaning) != result->meaning)
                return tagGivenTwice(tag.name);
            taggedResult_ = result->meaning;
            noteVerdict(result->meaning, token);
        }
        record_.tags.push_back(std::move(tag));
        return {};
    }

    /// Later numbers are often wrong in real files, and the moves tell them anyway.
    Result<> checkNumber(const PgnToken &number) const
    {
        if (plies_ > 0 || hasStart_ || number.text == u"1")
            return {};
        return failure(fill(Text::tr("The moves begin at %1, but no FEN tag gives the position there."),
                            quotedFirstLine(number)));
    }

    Result<> addResult(const PgnToken &token)
    {
        const GameResult result = token.result;
        const bool decides = result != GameResult::Unfinished;
        if (open_.size() > 1) {
            // PGN has no place for the result of a variation but a comment.
            if (decides)
                addComment(pgnText(result));
            return {};
        }
        const GameResult tagged = taggedResult_.value_or(GameResult::Unfinished);
        if (decides && tagged != GameResult::Unfinished && tagged != result)
            return failure(
                fill(Text::tr("The Result tag says %1, but the moves end with %2. Correct one of them."),
                     pgnText(tagged), pgnText(result)));
        marker_ = result;
        noteVerdict(result, token);
        return {};
    }

    Result<> addMove(const QString &text)
    {
        OpenLine &open = open_.back();
        return checkRecordSize(open_.size() - 1, open.line.moves.size() + 1, ++plies_)
            .and_then([&] { return parseMove(open.position, text); })
            .map([&](Move move) {
                open.line.moves.push_back({move});
                open.beforeLastMove = open.position;
                open.position.make(move);
            });
    }

    void addNag(const PgnToken &token)
    {
        std::vector<RecordedMove> &moves = open_.back().line.moves;
        if (moves.empty())
            addComment(token.text);
        else
            moves.back().nags.push_back(token.nag);
    }

    /// The list that a comment joins at this point.
    QStringList &currentComments()
    {
        RecordedLine &line = open_.back().line;
        if (line.moves.empty())
            return line.introduction;
        RecordedMove &last = line.moves.back();
        return last.variations.empty() ? last.comments : last.variations.back().afterword;
    }

    void addComment(QStringView comment)
    {
        if (!comment.trimmed().isEmpty())
            currentComments().append(comment.trimmed().toString());
    }

    Result<> openVariation(const PgnToken &bracket)
    {
        if (open_.back().line.moves.empty())
            return failure(Text::tr("A variation must come after the move that it replaces."));
        return checkRecordSize(open_.size(), 0, plies_).map([&] {
            open_.push_back({.position = open_.back().beforeLastMove, .bracket = bracket});
        });
    }

    Result<> closeVariation()
    {
        if (open_.size() == 1)
            return failure(Text::tr("This \")\" closes no variation."));
        RecordedLine variation = std::move(open_.back().line);
        open_.pop_back();
        if (variation.moves.empty())
            currentComments().append(variation.introduction);
        else
            open_.back().line.moves.back().variations.push_back(std::move(variation));
        return {};
    }

    QStringView text_;
    const FileEntry &entry_;
    int number_;
    GameRecord record_;
    bool hasStart_ = false;
    std::optional<GameResult> taggedResult_;
    /// The result that follows the moves.
    std::optional<GameResult> marker_;
    std::optional<Verdict> verdict_;
    /// A stack in place of recursion, with the main line at the bottom.
    std::vector<OpenLine> open_{1};
    std::size_t plies_ = 0;
};

} // namespace

Result<GameRecord> readPgnGame(QStringView text, const FileEntry &entry, int number, GameOrigin origin)
{
    return PgnGameReader(text, entry, number).read(origin);
}

} // namespace lab::chess
