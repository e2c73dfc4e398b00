#include "core/puzzles/chess/files/pgn_writer.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"

#include <limits>

namespace lab::chess {
namespace {

constexpr qsizetype widestPgnLine = 79;

/// Breaks lines between words; a word that is longer than a line stays whole.
class MoveTextWriter {
public:
    explicit MoveTextWriter(qsizetype width) : width_(width) {}

    const QString &text() const { return text_; }

    void addWord(const QString &word) { put(std::exchange(opening_, {}) + word, u" "); }

    /// Recurses once for each level of variation.
    void addLine(Position position, const RecordedLine &line)
    {
        addComments(line.introduction);
        bool interrupted = true;
        for (const RecordedMove &recorded : line.moves) {
            const bool numbered = interrupted || position.sideToMove() == Colour::White;
            addWord((numbered ? moveNumberText(position) + u' ' : QString()) +
                    sanOf(position, recorded.move));
            for (const int nag : recorded.nags)
                addWord(u'$' + QString::number(nag));
            addComments(recorded.comments);
            for (const RecordedLine &variation : recorded.variations) {
                opening_ += u'(';
                addLine(position, variation);
                put(")", u"");
                addComments(variation.afterword);
            }
            interrupted = recorded.isAnnotated();
            position.make(recorded.move);
        }
    }

private:
    void put(const QString &word, QStringView gap)
    {
        if (text_.size() > lineStart_) {
            const bool fits = text_.size() - lineStart_ + gap.size() + word.size() <= width_;
            text_ += fits ? gap : u"\n";
            lineStart_ = fits ? lineStart_ : text_.size();
        }
        text_ += word;
    }

    void addComments(const QStringList &comments)
    {
        for (const QString &comment : comments) {
            // PGN cannot escape a brace inside a comment.
            const QString text = u'{' + comment.simplified().replace(u'{', u'(').replace(u'}', u')') + u'}';
            QString unbroken;
            for (const QStringView word : QStringView(text).split(u' ')) {
                // At the start of a line, these would be taken for an escape or for the next game.
                const bool keepsToLine = word.startsWith(u'%') || word.startsWith(u"[Event") || word == u"[";
                if (keepsToLine)
                    unbroken += u' ';
                else if (!unbroken.isEmpty())
                    addWord(std::exchange(unbroken, {}));
                unbroken += word;
            }
            addWord(unbroken);
        }
    }

    qsizetype width_;
    QString text_;
    qsizetype lineStart_ = 0;
    /// A bracket that waits for the first word of its variation.
    QString opening_;
};

QString pgnTagLine(const QString &name, QString value)
{
    for (QChar &character : value) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return fill("[%1 \"%2\"]\n", name, value.replace(u'\\', "\\\\").replace(u'"', "\\\""));
}

QString pgnTagSection(const GameRecord &record)
{
    static const QStringList roster{"Event", "Site", "Date", "Round", "White", "Black"};
    QString text;
    for (const QString &name : roster) {
        const QString value = record.tag(name);
        const QString unknown = name == "Date" ? "????.??.??" : "?";
        text += pgnTagLine(name, value.isEmpty() ? unknown : value);
    }
    text += pgnTagLine("Result", pgnText(record.result));
    if (record.start != Position())
        text += pgnTagLine("SetUp", "1") + pgnTagLine("FEN", fenOf(record.start));
    for (const GameTag &tag : record.tags) {
        if (!roster.contains(tag.name))
            text += pgnTagLine(tag.name, tag.value);
    }
    return text;
}

} // namespace

QString pgnOf(const GameRecord &record)
{
    MoveTextWriter writer(widestPgnLine);
    writer.addLine(record.start, record.mainLine);
    writer.addWord(pgnText(record.result));
    return pgnTagSection(record) + u'\n' + writer.text() + "\n\n";
}

QString moveTextOf(const Position &start, const RecordedLine &line)
{
    MoveTextWriter writer(std::numeric_limits<qsizetype>::max());
    writer.addLine(start, line);
    return writer.text();
}

} // namespace lab::chess
