#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/written_visits.h"
#include "core/puzzles/graph/graph_setup.h"
#include "core/puzzles/knight/knight_setup.h"
#include "core/puzzles/queens/queens_setup.h"
#include "core/puzzles/tree/tree_setup.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

/// How one puzzle spells its places.
struct Spelling {
    std::function<std::optional<Place>(const QString &)> find;
    Place root{};
    /// The message for a word that is no name.
    QString unknown;
    QStringList oddNames;
    bool hasSquares = false;
};

Spelling squareSpelling(BoardSize board, Place root)
{
    return {.find = [board](const QString &word) -> std::optional<Place> {
                const std::optional<Square> square = parseSquare(word).value_or(std::nullopt);
                return square && board.contains(*square) ? std::optional(board.placeOf(*square))
                                                         : std::nullopt;
            },
            .root = root,
            .unknown = Text::tr("%1 is not a square of this board."),
            .hasSquares = true};
}

Spelling nodeSpelling(const Setup &setup)
{
    static const QRegularExpression odd(R"([^\p{L}\p{N}\p{M}])");
    Spelling spelling{.root = setup.origin().value_or(Place{}), .unknown = Text::tr("No node is called %1.")};
    QHash<QString, Place> exact;
    QMultiHash<QString, Place> folded;
    for (std::size_t index = 0; index < setup.markedPlaces(); ++index) {
        const QString name = setup.nameOf(placeAt(index));
        const QString plain = plainPunctuation(name).simplified();
        exact.insert(plain, placeAt(index));
        folded.insert(plain.toCaseFolded(), placeAt(index));
        if (name.contains(odd))
            spelling.oddNames.append(name);
    }
    spelling.find = [exact, folded](const QString &word) -> std::optional<Place> {
        if (exact.contains(word))
            return exact.value(word);
        const QList<Place> alike = folded.values(word.toCaseFolded());
        return alike.size() == 1 ? std::optional(alike.first()) : std::nullopt;
    };
    return spelling;
}

Spelling spellingOf(const Setup &setup)
{
    if (const auto *knight = dynamic_cast<const KnightSetup *>(&setup))
        return squareSpelling(knight->size, knight->size.placeOf(knight->start()));
    if (const auto *queens = dynamic_cast<const QueensSetup *>(&setup))
        return squareSpelling(queens->board(), queens->nowhere());
    return nodeSpelling(setup);
}

/// "(5,6)" as "e6".
QString withSquareNames(const QString &text)
{
    static const QRegularExpression pair(R"(\(\s*([1-9]\d{0,3})\s*,\s*(\d{1,4})\s*\))");
    QString named;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pair.globalMatch(text)) {
        named += text.mid(copied, match.capturedStart() - copied) + u' ' +
                 fileName(match.captured(1).toInt() - 1) + match.captured(2) + u' ';
        copied = match.capturedEnd();
    }
    return named + text.mid(copied);
}

/// A list written as one word, "SABG" or "a1c2", in its parts; or as it was, unless all of them are names.
QStringList unglued(const QString &word, const Spelling &spelling)
{
    static const QRegularExpression square(R"(\D+\d+|.)");
    static const QRegularExpression character(".");
    QStringList parts;
    for (const QRegularExpressionMatch &match : (spelling.hasSquares ? square : character).globalMatch(word))
        parts.append(match.captured());
    const bool known =
        std::ranges::all_of(parts, [&](const QString &part) { return spelling.find(part).has_value(); });
    return known ? parts : QStringList{word};
}

std::vector<Place> lineInTree(const FlatTree &tree, Place place)
{
    std::vector<Place> line;
    for (; place != Place{}; place = tree[place].parent)
        line.insert(line.begin(), place);
    return line;
}

} // namespace

bool isWordForRoot(const QString &word)
{
    static const QStringList words{"start", "root", "s", "akar", "awal", "mulai"};
    return words.contains(word, Qt::CaseInsensitive);
}

WrittenVisits readPlaceNames(const Setup &setup, const QString &text)
{
    static const QStringList fillers{"then", "and", "to", "lalu", "dan", "ke", "kemudian"};
    const Spelling spelling = spellingOf(setup);
    const auto *tree = dynamic_cast<const TreeSetup *>(&setup);
    ListItems words = listedWords(spelling.hasSquares ? withSquareNames(text) : text, spelling.oddNames);
    if (words.size() == 1 && !spelling.find(words.front().text)) {
        const ListItem whole = words.front();
        words.clear();
        for (const QString &part : unglued(whole.text, spelling))
            words.push_back({part});
        words.back().remarks = whole.remarks;
    }

    WrittenVisits visits;
    for (const auto &[word, remarks] : words) {
        std::optional<Place> place = spelling.find(word);
        // Among nodes with letters for names, a stray S is a slip and not the start.
        if (!place && isWordForRoot(word) && (word.size() > 1 || spelling.hasSquares))
            place = spelling.root;
        if (place)
            visits.push_back(
                {.text = word,
                 .line = tree != nullptr ? lineInTree(tree->tree(), *place) : std::vector{*place},
                 .remarks = remarks});
        else if (!fillers.contains(word, Qt::CaseInsensitive) || !remarks.isEmpty() ||
                 &word == &words.back().text)
            visits.push_back({word, WrittenVisit::Kind::Unknown, {}, fill(spelling.unknown, quoted(word))});
    }
    return visits;
}

} // namespace lab::exercises
