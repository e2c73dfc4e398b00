#include "core/puzzles/chess/files/pgn_reader.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/puzzles/chess/files/pgn_lexer.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"

namespace lab::chess {
namespace {

bool namesStandardChess(const QString &variant)
{
    static const QStringList names{"", "?", "-", "standard", "normal", "chess", "classical", "from position"};
    return names.contains(variant.trimmed(), Qt::CaseInsensitive);
}

QString quotedFirstLine(const PgnToken &token)
{
    return quoted(token.text.left(token.text.indexOf(u'\n')).toString());
}

class PgnGameReader {
public:
    PgnGameReader(QStringView text, int number) : text_(text), number_(number) {}

    Result<GameRecord> read(const FileEntry &entry)
    {
        PgnLexer lexer(entry.within(text_));
        for (PgnToken token = lexer.next(); token.kind != Kind::End; token = lexer.next()) {
            if (const Result<> added = add(token); !added)
                return faultAt(token, added.error().message);
        }
        if (open_.size() > 1)
            return faultAt(open_.back().bracket, Text::tr("The variation that begins here has no \")\"."));
        record_.mainLine = std::move(open_.back().line);
        record_.result = entry.result;
        return std::move(record_);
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

    tl::unexpected<Error> faultAt(const PgnToken &token, const QString &message) const
    {
        const int line = toInt(text_.first(token.text.begin() - text_.begin()).count(u'\n')) + 1;
        if (token.kind != Kind::Word)
            return failureAt(line, fill(Text::tr("Game %1: %2"), number_, message));
        const QString place = open_.size() > 1 ? Text::tr("Game %1, move %2 of a variation: %3")
                                               : Text::tr("Game %1, move %2: %3");
        return failureAt(line, fill(place, number_, open_.back().position.moveNumber(), message));
    }

    Result<> add(const PgnToken &token)
    {
        switch (token.kind) {
        case Kind::Tag: return addTag(token.tagName.toString(), token.tagValue());
        case Kind::Word: return addMove(token.text.toString());
        case Kind::OpenVariation: return openVariation(token);
        case Kind::CloseVariation: return closeVariation();
        case Kind::Nag: addNag(token); break;
        case Kind::Comment: addComment(token.content.toString().simplified()); break;
        case Kind::Result:
            // PGN has no place for the result of a variation but a comment.
            if (open_.size() > 1 && token.result != GameResult::Unfinished)
                addComment(pgnText(token.result));
            break;
        case Kind::BrokenTag:
            return failure(fill(Text::tr("%1 is not a tag. Write one such as [White \"Name\"]."),
                                quotedFirstLine(token)));
        case Kind::UnclosedComment:
            return failure(fill(Text::tr("The comment %1 has no \"}\"."), quotedFirstLine(token)));
        case Kind::Number:
        case Kind::End: break;
        }
        return {};
    }

    Result<> addTag(const QString &name, const QString &value)
    {
        const auto is = [&](QStringView known) { return name.compare(known, Qt::CaseInsensitive) == 0; };
        if (plies_ > 0)
            return failure(fill(Text::tr("The tag %1 stands among the moves."), quoted(name)));
        if (is(u"Variant") && !namesStandardChess(value))
            return failure(fill(Text::tr("The variant %1 is not standard chess."), quoted(value)));
        if (is(u"FEN") && !value.trimmed().isEmpty())
            return parseFen(value).map(
                [&](const Position &start) { record_.start = open_.back().position = start; });
        if (!is(u"FEN") && !is(u"SetUp") && !is(u"Result"))
            record_.setTag(name, value);
        if (record_.tags.size() > mostTagsInGame)
            return failure(fill(Text::tr("There are too many tags: the limit is %1."), mostTagsInGame));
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
            addComment(token.text.toString());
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

    void addComment(const QString &comment)
    {
        if (!comment.isEmpty())
            currentComments().append(comment);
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
    int number_;
    GameRecord record_;
    /// A stack in place of recursion, with the main line at the bottom.
    std::vector<OpenLine> open_{1};
    std::size_t plies_ = 0;
};

} // namespace

Result<GameRecord> readPgnGame(QStringView text, const FileEntry &entry, int number)
{
    return PgnGameReader(text, number).read(entry);
}

} // namespace lab::chess
