#include "core/puzzles/chess/files/pgn_writer.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/move_text.h"

namespace lab::chess {
namespace {

constexpr qsizetype widestPgnLine = 79;

/// Breaks lines between words; a word that is longer than a line stays whole.
class MoveTextWriter {
public:
    enum class Layout : std::uint8_t { File, OneLine };

    explicit MoveTextWriter(Layout layout) : layout_(layout) {}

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
            const bool fits = layout_ == Layout::OneLine ||
                              text_.size() - lineStart_ + gap.size() + word.size() <= widestPgnLine;
            text_ += fits ? gap : u"\n";
            lineStart_ = fits ? lineStart_ : text_.size();
        }
        text_ += word;
    }

    /// A comment is never broken anew, so its lines and paragraphs stay as they were.
    void addComments(const QStringList &comments)
    {
        for (const QString &comment : comments) {
            if (layout_ == Layout::OneLine) {
                addWord(u'{' + comment.simplified().replace(u'{', u'(').replace(u'}', u')') + u'}');
                continue;
            }
            if (comment.contains(u'}')) {
                // Braces cannot hold a brace. It came from one line, and goes back as one.
                addWord("; " + comment);
                text_ += u'\n';
            } else {
                addWord(u'{' + comment + u'}');
            }
            lineStart_ += QStringView(text_).sliced(lineStart_).lastIndexOf(u'\n') + 1;
        }
    }

    Layout layout_;
    QString text_;
    qsizetype lineStart_ = 0;
    /// A bracket that waits for the first word of its variation.
    QString opening_;
};

QString pgnTagLine(const QString &name, QString value)
{
    return fill("[%1 \"%2\"]\n", name, value.replace(u'\\', "\\\\").replace(u'"', "\\\""));
}

QString pgnTagSection(const GameRecord &record)
{
    QString text;
    for (const QString &escape : record.escapes)
        text += u'%' + escape + u'\n';
    for (const GameTag &tag : record.tags)
        text += pgnTagLine(tag.name, tag.value);
    // With neither a tag nor a move, a game could not be found again.
    if (record.tags.empty() && record.mainLine.moves.empty())
        text += pgnTagLine("Result", pgnText(record.result));
    return text.isEmpty() ? text : text + u'\n';
}

} // namespace

QString pgnOf(const GameRecord &record)
{
    MoveTextWriter writer(MoveTextWriter::Layout::File);
    writer.addLine(record.start, record.mainLine);
    writer.addWord(pgnText(record.result));
    return pgnTagSection(record) + writer.text() + "\n\n";
}

QString moveTextOf(const Position &start, const RecordedLine &line)
{
    MoveTextWriter writer(MoveTextWriter::Layout::OneLine);
    writer.addLine(start, line);
    return writer.text();
}

} // namespace lab::chess
