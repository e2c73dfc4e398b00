#include "core/base/text.h"
#include "core/formats/decimal.h"
#include "core/puzzles/tree/branch.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr QStringView treeOpeners = u"[({";
constexpr QStringView treeClosers = u"])}";

Result<double> boundedLeafValue(const QString &text, std::optional<DecimalMark> presumed)
{
    return parseDecimal(text, presumed).and_then([&](double value) -> Result<double> {
        if (std::abs(value) > Branch::largestValue)
            return failure(fill(Text::tr("%1 is too large: the limit is %2."), quoted(text),
                                grouped(static_cast<quint64>(Branch::largestValue))));
        return value;
    });
}

/// Without comments, titles above the tree and a name before it. They are blanked and not removed, so that
/// places in messages stay true.
QString bareTreeText(QString text)
{
    static const QRegularExpression remark(R"((#|//|```).*)");
    static const QRegularExpression titles(
        R"(\A(?:\s*+\p{L}[^\n\[\](){}]*+(?<![,;])\n){1,30}+(?=\s*+(?:\p{L}[\p{L}\d_ ]*+[=:]\s*+)?[\[({]))");
    static const QRegularExpression name(R"(\A\s*+\p{L}[\p{L}\d_ ]*+[=:])");
    for (const QRegularExpression *form : {&remark, &titles, &name}) {
        for (const QRegularExpressionMatch &match : form->globalMatch(text))
            std::replace_if(
                text.begin() + match.capturedStart(), text.begin() + match.capturedEnd(),
                [](QChar character) { return character != u'\n'; }, u' ');
    }
    return text;
}

class TreeParser {
public:
    explicit TreeParser(const QString &text) : text_(bareTreeText(text))
    {
        static const QRegularExpression innerSemicolon(R"(;\s*+\S)");
        static const QRegularExpression partingComma(R"((?<!\d),|,(?!\d)|,\d++,)");
        static const QRegularExpression evidentPoint(R"(\.(?:\d\d?+(?!\d)|\d{4})|(?<!\d)0?\.\d|\d{4}\.)");
        commaIsDecimal_ = text_.contains(innerSemicolon) && !text_.contains(partingComma);
        pointIsDecimal_ = text_.contains(evidentPoint);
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
        if (const Result<> plain = checkGaps(open_.front()).and_then([this] { return checkDecimalCommas(); });
            !plain)
            return failure(plain.error());
        // The outermost brackets are often left out.
        Branch tree = std::move(all.children.size() == 1 ? all.children.front() : all);
        return checkTreeLimits(tree.nodeCount(), tree.height()).map([&] { return std::move(tree); });
    }

private:
    /// What parts an item from the one before.
    enum class Gap : std::uint8_t { Blank, LineBreak, Semicolon, Comma, CommaBetweenDigits };

    struct OpenList {
        Branch branch;
        qsizetype start = 0;
        std::vector<Gap> gaps;
    };

    /// Commas between some numbers of a list and not between others may be decimal commas, and a semicolon
    /// among commas may end a row.
    Result<> checkGaps(const OpenList &list) const
    {
        const auto has = [&](Gap gap) { return std::ranges::count(list.gaps, gap) > 0; };
        bool inPairs = list.gaps.size() >= 3 && list.gaps.size() % 2 == 1;
        for (std::size_t index = 0; index < list.gaps.size(); ++index)
            inPairs = inPairs && (list.gaps[index] == Gap::CommaBetweenDigits) == (index % 2 == 0);
        const bool mixed =
            has(Gap::Semicolon) && (has(Gap::Blank) || has(Gap::Comma) || has(Gap::CommaBetweenDigits));
        if (!inPairs && !mixed && !(has(Gap::CommaBetweenDigits) && has(Gap::Blank)))
            return {};
        return failure(fill(
            Text::tr(
                "The items of %1 are parted in two ways, which could mean different trees. Part them all alike, write decimals with a point, and put brackets around each branch."),
            quoted(text_.mid(list.start, at_ + 1 - list.start).simplified())));
    }

    /// "[3,12]" may be one leaf or two, and "[3,12; 2,4]" two leaves or two branches.
    Result<> checkDecimalCommas() const
    {
        const Branch &all = open_.front().branch;
        const bool isFlat = (all.children.size() == 1 ? all.children.front() : all).height() == 1;
        if (commaLeaf_.isEmpty() || (semicolonPartsLeaves_ && (hasPlainLeaf_ || !isFlat)))
            return {};
        return failure(fill(
            Text::tr(
                "%1 could be one number or two. Write %2 for one, or part all items with commas for two."),
            quoted(commaLeaf_), QString(commaLeaf_).remove(u'.').replace(u',', u'.')));
    }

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
        noteGap(next);
        if (treeClosers.contains(next)) {
            if (Result<> closed = close(next); !closed)
                return closed;
        } else if (treeOpeners.contains(next)) {
            if (Result<> fits =
                    beginItem().and_then([this] { return checkTreeLimits(++nodes_, toInt(open_.size())); });
                !fits)
                return fits;
            open_.push_back({{}, at_});
            afterItem_ = false;
        }
        ++at_;
        return {};
    }

    void noteGap(QChar next)
    {
        const auto digitAt = [&](qsizetype at) {
            return at >= 0 && at < text_.size() && text_[at].isDigit();
        };
        if (next == u';')
            gap_ = Gap::Semicolon;
        else if (next == u',')
            gap_ = digitAt(at_ - 1) && digitAt(at_ + 1) ? Gap::CommaBetweenDigits : Gap::Comma;
        else if (next == u'\n' && gap_ == Gap::Blank)
            gap_ = Gap::LineBreak;
    }

    Result<> beginItem()
    {
        OpenList &list = open_.back();
        if (list.branch.isLeaf())
            return {};
        if (open_.size() == 1 && gap_ == Gap::LineBreak)
            return failure(Text::tr(
                "This line could be another tree or another branch. Keep one tree, and put brackets around all of it."));
        list.gaps.push_back(gap_);
        if (gap_ == Gap::Semicolon &&
            (list.branch.children.back().isLeaf() || !treeOpeners.contains(text_[at_])))
            semicolonPartsLeaves_ = true;
        return {};
    }

    Result<> close(QChar closer)
    {
        if (open_.size() == 1 ||
            treeOpeners.indexOf(text_[open_.back().start]) != treeClosers.indexOf(closer))
            return failure(fill(Text::tr("%1 closes no list."), quoted(closer)));
        if (open_.back().branch.isLeaf())
            return failure(Text::tr("This list is empty. A node needs at least one child."));
        if (Result<> plain = checkGaps(open_.back()); !plain)
            return plain;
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
        if (word.contains(u','))
            commaLeaf_ = commaLeaf_.isEmpty() ? word : commaLeaf_;
        else
            hasPlainLeaf_ = true;
        return beginItem()
            .and_then([&] { return boundedLeafValue(word, presumedMarkOf(word)); })
            .and_then([&](double value) {
                add({value});
                at_ = end;
                return checkTreeLimits(++nodes_, 0);
            });
    }

    /// "1.125" is how a tree is stored, but nobody who means 1.2 writes "1.200" among whole numbers.
    std::optional<DecimalMark> presumedMarkOf(const QString &word) const
    {
        if (word.contains(u','))
            return word.endsWith(u'0') ? std::nullopt : std::optional(DecimalMark::Comma);
        const bool isPlain = pointIsDecimal_ || (!word.endsWith(u'0') && !commaIsDecimal_);
        return isPlain ? std::optional(DecimalMark::Point) : std::nullopt;
    }

    void add(Branch item)
    {
        gap_ = Gap::Blank;
        open_.back().branch.children.push_back(std::move(item));
        afterItem_ = true;
    }

    QString text_;
    bool commaIsDecimal_ = false;
    bool pointIsDecimal_ = false;
    /// The first leaf with a decimal comma, and the evidence that it is one.
    QString commaLeaf_;
    bool hasPlainLeaf_ = false;
    bool semicolonPartsLeaves_ = false;
    Gap gap_ = Gap::Blank;
    qsizetype at_ = 0;
    std::size_t nodes_ = 0;
    bool afterItem_ = false;
    /// The first stands for the whole text.
    std::vector<OpenList> open_{1};
};

} // namespace

Result<double> parseLeafValue(const QString &text)
{
    return boundedLeafValue(text, text.contains(u',') ? DecimalMark::Comma : DecimalMark::Point);
}

Result<Branch> parseTree(const QString &text)
{
    return TreeParser(text).parse();
}

} // namespace lab
