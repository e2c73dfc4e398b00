#include "core/base/text.h"
#include "core/formats/decimal.h"
#include "core/puzzles/tree/branch.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr QStringView treeOpeners = u"[({";
constexpr QStringView treeClosers = u"])}";

class TreeParser {
public:
    explicit TreeParser(const QString &text) : text_(text)
    {
        // Blanked and not removed, so that places in messages stay true.
        static const QRegularExpression remark(R"((#|//|```).*|\A\s*\p{L}[\p{L}\d_ ]*[=:])");
        for (const QRegularExpressionMatch &match : remark.globalMatch(text))
            text_.replace(match.capturedStart(), match.capturedLength(),
                          QString(match.capturedLength(), u' '));
        static const QRegularExpression innerSemicolon(R"(;\s*[^\s])");
        commaIsDecimal_ = text_.contains(innerSemicolon);
    }

    Result<Branch> parse()
    {
        while (at_ < text_.size()) {
            if (const Result<> read = readToken(); !read)
                return failure(place() + read.error().message);
        }
        if (open_.size() > 1) {
            at_ = open_.back().start;
            return failure(place() + fill(Text::tr("The list that begins %1 is never closed."),
                                          quoted(text_.mid(at_, 24).simplified())));
        }
        Branch &all = open_.front().branch;
        if (all.isLeaf())
            return failure(Text::tr("There is no tree. Write nested lists, such as [[3, 12], [2, 4]]."));
        // The outermost brackets are often left out.
        Branch tree = std::move(all.children.size() == 1 ? all.children.front() : all);
        return checkTreeLimits(tree.nodeCount(), tree.height()).map([&] { return std::move(tree); });
    }

private:
    struct OpenList {
        Branch branch;
        qsizetype start = 0;
    };

    bool isSeparator(QChar character) const
    {
        return character == u';' || (character == u',' && !commaIsDecimal_);
    }
    bool endsWord(QChar character) const
    {
        return character.isSpace() || isSeparator(character) || treeOpeners.contains(character) ||
               treeClosers.contains(character);
    }

    QString place() const
    {
        const QStringView before = QStringView(text_).first(at_);
        const qsizetype column = at_ - before.lastIndexOf(u'\n');
        return (text_.trimmed().contains(u'\n')
                    ? fill(Text::tr("Line %1, character %2:"), before.count(u'\n') + 1, column)
                    : fill(Text::tr("Character %1:"), column)) +
               u' ';
    }

    Result<> readToken()
    {
        const QChar next = text_[at_];
        if (!endsWord(next))
            return readLeaf();
        if (isSeparator(next) && !std::exchange(afterItem_, false))
            return failure(Text::tr("A value is missing here."));
        if (treeClosers.contains(next)) {
            if (Result<> closed = close(next); !closed)
                return closed;
        } else if (treeOpeners.contains(next)) {
            if (Result<> fits = checkTreeLimits(++nodes_, toInt(open_.size())); !fits)
                return fits;
            open_.push_back({{}, at_});
            afterItem_ = false;
        }
        ++at_;
        return {};
    }

    Result<> close(QChar closer)
    {
        if (open_.size() == 1 ||
            treeOpeners.indexOf(text_[open_.back().start]) != treeClosers.indexOf(closer))
            return failure(fill(Text::tr("%1 closes no list."), quoted(closer)));
        if (open_.back().branch.isLeaf())
            return failure(Text::tr("This list is empty. A node needs at least one child."));
        Branch list = std::move(open_.back().branch);
        open_.pop_back();
        add(std::move(list));
        return {};
    }

    Result<> readLeaf()
    {
        qsizetype end = at_;
        while (end < text_.size() && !endsWord(text_[end]))
            ++end;
        const QString word = text_.sliced(at_, end - at_);
        if (word.size() > 1 && word[0] == u'0' && word[1].isDigit() && at_ > 0 && text_[at_ - 1] == u',')
            return failure(fill(
                Text::tr(
                    "%1 looks like the rest of a number, but a comma parts two values. Write 1000 and 1.05."),
                quoted(word)));
        return parseLeafValue(word).and_then([&](double value) {
            add({value});
            at_ = end;
            return checkTreeLimits(++nodes_, 0);
        });
    }

    void add(Branch item)
    {
        open_.back().branch.children.push_back(std::move(item));
        afterItem_ = true;
    }

    QString text_;
    bool commaIsDecimal_ = false;
    qsizetype at_ = 0;
    std::size_t nodes_ = 0;
    bool afterItem_ = false;
    /// The first stands for the whole text.
    std::vector<OpenList> open_{1};
};

} // namespace

Result<double> parseLeafValue(const QString &text)
{
    const DecimalMark mark = text.contains(u',') ? DecimalMark::Comma : DecimalMark::Point;
    return parseDecimal(text, mark).and_then([&](double value) -> Result<double> {
        if (std::abs(value) > Branch::largestValue)
            return failure(fill(Text::tr("%1 is too large: the limit is %2."), quoted(text),
                                plainNumber(Branch::largestValue)));
        return value;
    });
}

Result<Branch> parseTree(const QString &text)
{
    return TreeParser(text).parse();
}

} // namespace lab
