#include "core/base/text.h"
#include "core/formats/text_file.h"

#include "core/puzzles/graph/files/graph_draft.h"
#include "core/puzzles/graph/files/node_lines.h"
#include "core/puzzles/graph/files/questions.h"

#include <QRegularExpression>
#include <QSet>

#include <set>
#include <utility>

namespace lab::graphs {
namespace {

/// A name or a cost, with the signs that come after it.
struct Item {
    QString text;
    QString gap;
};

struct NeighbourRow {
    const TypedRow *row;
    QString head;
    /// Whether a colon or an arrow follows the head.
    bool pointed = false;
    std::vector<Item> items;
};

/// The name before a colon or an arrow. The colons of "db:1,db:2" and "A B:3" are no such marks.
QRegularExpressionMatch pointedHead(const TypedRow &row)
{
    static const QRegularExpression head(
        R"re(^[\s{]*+(?|"([^"]++)"|'([^']++)'|([^:,;\t|<]{1,200}?))\s*+(:|-+>|→|=>))re");
    const QRegularExpressionMatch match = head.match(row.text.left(400).toString());
    const bool inNames = match.captured(2) == u':' && !row.cell(0).endsWith(u':') &&
                         !row.cell(0).contains(u' ') &&
                         row.cell(1).chopped(row.cell(1).isEmpty() ? 0 : 1).contains(u':');
    return inNames ? QRegularExpressionMatch() : match;
}

/// The lines that open and close a dictionary, in Python or JSON.
bool isBrace(const TypedRow &row)
{
    static const QRegularExpression brace(R"(^\s*(?:(?:\w+\s*=\s*)?\{|\};?)\s*$)");
    return row.text.size() < 60 && row.text.toString().contains(brace);
}

/// The pieces between signs, with their blanks still in them.
std::vector<Item> piecesOf(QStringView text)
{
    const auto isSign = [](QChar sign) { return QStringView(u",;|\t:=()[]{}").contains(sign); };
    std::vector<Item> pieces;
    for (text = text.trimmed(); !text.isEmpty(); text = text.trimmed()) {
        const qsizetype close =
            QStringView(u"\"'").contains(text.front()) ? text.indexOf(text.front(), 1) : -1;
        const qsizetype end = close > 0 ? close + 1 : std::ranges::find_if(text, isSign) - text.begin();
        if (end > 0)
            pieces.push_back({text.first(end).trimmed().toString(), {}});
        else if (!pieces.empty())
            pieces.back().gap += text.front();
        text = text.sliced(std::max<qsizetype>(end, 1));
    }
    return pieces;
}

QString unquoted(const QString &text)
{
    const bool inQuotes =
        text.size() > 1 && text.front() == text.back() && QStringView(u"\"'").contains(text.front());
    return (inQuotes ? text.sliced(1, text.size() - 2) : text).simplified();
}

/// A piece as its items. Where signs part the names, a name may have blanks, and only a number ends it.
void addItems(std::vector<Item> &items, const Item &piece, bool namesHaveBlanks, const QSet<QString> &heads)
{
    if (const QString whole = unquoted(piece.text);
        whole != piece.text.simplified() || heads.contains(whole)) {
        items.push_back({whole, piece.gap});
        return;
    }
    bool inName = false;
    for (const QString &word : piece.text.simplified().split(u' ')) {
        const bool number = looksLikeNumber(word);
        if (inName && namesHaveBlanks && !number)
            items.back().text += u' ' + word;
        else
            items.push_back({word, {}});
        inName = !number;
    }
    items.back().gap = piece.gap;
}

Result<std::vector<NeighbourRow>> neighbourRows(RowSpan rows)
{
    std::vector<NeighbourRow> lists;
    QSet<QString> heads;
    bool namesHaveBlanks = false;
    const bool bySigns = std::ranges::any_of(rows, [](const TypedRow &row) {
        const std::vector<Item> pieces = piecesOf(row.text.left(1000));
        return pieces.size() > 1 && !pieces.front().text.contains(u' ');
    });
    for (const TypedRow &row : rows) {
        if (isBrace(row))
            continue;
        const QRegularExpressionMatch head = pointedHead(row);
        NeighbourRow list{&row, head.captured(1).simplified(), head.hasMatch(),
                          piecesOf(row.text.sliced(head.hasMatch() ? head.capturedEnd() : 0))};
        if (!list.pointed && !list.items.empty()) {
            // Between blanks, the first word alone is the node.
            QString &first = list.items.front().text;
            const bool whole = bySigns || unquoted(first) != first.simplified();
            list.head = whole ? unquoted(first) : first.simplified().section(u' ', 0, 0);
            first = whole ? QString() : first.simplified().section(u' ', 1);
            if (first.isEmpty())
                list.items.erase(list.items.begin());
        }
        if (!lists.empty() && list.pointed != lists.front().pointed)
            return askAboutLayout(
                row, Text::tr("%1 is not like the rows above it, each a node and its neighbours."));
        namesHaveBlanks = namesHaveBlanks || list.head.contains(u' ') || list.items.size() > 1;
        heads.insert(list.head);
        lists.push_back(std::move(list));
    }
    for (NeighbourRow &list : lists) {
        for (const Item &piece : std::exchange(list.items, {}))
            addItems(list.items, piece, namesHaveBlanks, heads);
    }
    return lists;
}

/// Whether each neighbour comes with a cost. Among numbered nodes, only the signs between them can tell.
bool hasCosts(const std::vector<NeighbourRow> &lists)
{
    const bool numbered =
        std::ranges::any_of(lists, [](const NeighbourRow &list) { return looksLikeNumber(list.head); });
    return std::ranges::any_of(lists, [&](const NeighbourRow &list) {
        const std::vector<Item> &items = list.items;
        if (!numbered)
            return std::ranges::any_of(items, [](const Item &item) { return isAmount(item.text); });
        static const QRegularExpression binding("[(:=]");
        return (items.size() > 2 && items[0].gap != items[1].gap) ||
               (items.size() > 1 && (items[0].gap.contains(binding) || items[1].gap.startsWith(u')')));
    });
}

/// Whether some two nodes name each other, so that the file lists each direction by itself.
bool listsBothWays(const Graph &graph)
{
    std::set<std::pair<Place, Place>> arcs;
    return std::ranges::any_of(graph.edges, [&](const GraphEdge &edge) {
        arcs.emplace(edge.from, edge.to);
        return edge.from != edge.to && arcs.contains({edge.to, edge.from});
    });
}

/// Whether the first row shares a name with another, as a title would not.
bool isJoinedToTheRest(RowSpan rows)
{
    static const QRegularExpression gap(R"([\s,;|:=()\[\]{}'"]+)");
    const auto wordsIn = [](const TypedRow &row) {
        return row.text.toString().split(gap, Qt::SkipEmptyParts);
    };
    const QStringList first = wordsIn(rows.front());
    const QSet<QString> names(first.begin(), first.end());
    return std::ranges::any_of(rows.subspan(1), [&](const TypedRow &row) {
        return std::ranges::any_of(wordsIn(row), [&](const QString &word) { return names.contains(word); });
    });
}

/// A colon or an arrow after most first names.
bool isPointed(RowSpan rows)
{
    const RowSpan sample = rows.last(std::min<std::size_t>(rows.size(), 50));
    const auto pointed = [](const TypedRow &row) { return isBrace(row) || pointedHead(row).hasMatch(); };
    return std::ranges::count_if(sample, pointed) * 2 > std::ssize(sample);
}

/// Without the counts or the title, which make no list uneven.
RowSpan belowPreamble(RowSpan rows)
{
    for (int line = 0; line < 2 && rows.size() > 1; ++line) {
        const TypedRow &row = rows.front();
        const bool counts =
            countIn(row.cell(0)) &&
            (row.cells.size() == 1 || (row.cells.size() == 2 && rows.back().cells.size() == 3));
        if (!counts && (line > 0 || isJoinedToTheRest(rows)))
            break;
        rows = rows.subspan(1);
    }
    return rows;
}

/// Without a first row that counts the nodes, or that the user has called a heading.
RowSpan withoutHeading(RowSpan rows, const GraphReading &reading)
{
    if (reading.firstRow)
        return rows.subspan(reading.firstRow == FirstRow::Heading ? 1 : 0);
    const bool counts =
        rows.size() > 1 && rows[0].cells.size() == 1 && countIn(rows[0].cell(0)) == std::ssize(rows) - 1;
    const auto headsARow = [&](const TypedRow &row) { return row.cell(0) == rows[0].cell(0); };
    return rows.subspan(counts && (isPointed(rows) || !isJoinedToTheRest(rows) ||
                                   std::ranges::any_of(rows.subspan(1), headsARow))
                            ? 1
                            : 0);
}

bool hasDistinctHeads(RowSpan rows)
{
    QSet<QString> heads;
    return std::ranges::all_of(rows, [&](const TypedRow &row) {
        const qsizetype before = heads.size();
        heads.insert(row.cell(0));
        return heads.size() > before && !row.cells.contains(QString());
    });
}

} // namespace

Result<bool> isAdjacencyList(RowSpan rows)
{
    static const QRegularExpression withCost(R"(^\p{L}[^,]*(?:[,:=][\d.]+|\([\d.]+\))$)");
    const auto pairsUp = [](const TypedRow &row) {
        return !row.cell(0).contains(withCost) && (row.cells.size() == 1 || row.cell(1).contains(withCost));
    };
    if (isPointed(rows) || (rows.front().cells.size() > 1 && std::ranges::all_of(rows, pairsUp)))
        return true;
    rows = belowPreamble(rows);
    const auto differ = [](const TypedRow &a, const TypedRow &b) { return a.cells.size() != b.cells.size(); };
    if (std::ranges::adjacent_find(rows, differ) == rows.end() || !hasDistinctHeads(rows) ||
        std::ranges::all_of(rows, [](const TypedRow &row) { return row.cells.size() < 3; }))
        return false;

    const auto isWide = [](const TypedRow &row) { return row.cells.size() > 3; };
    const auto hasCostThird = [](const TypedRow &row) {
        return row.cells.size() == 3 && isAmount(row.cell(2));
    };
    if (std::ranges::none_of(rows, hasCostThird) || std::ranges::count_if(rows, isWide) > 1)
        return true;
    // All but a row or two would do as edges with costs.
    if (std::ranges::none_of(rows, [](const TypedRow &row) { return looksLikeNumber(row.cell(0)); }))
        return std::ranges::any_of(
            rows, [](const TypedRow &row) { return row.cells.size() == 5 && isAmount(row.cell(4)); });
    const auto odd = std::ranges::find_if(rows, [](const TypedRow &row) { return row.cells.size() != 3; });
    return askAboutLayout(
        *odd, Text::tr("%1 could be a node and its neighbours, or an edge that is written wrongly."),
        "adjacency|edges");
}

Result<Graph> readAdjacencyList(RowSpan rows, const GraphReading &reading)
{
    rows = withoutHeading(rows, reading);
    if (!reading.firstRow && rows.size() > 1 && !isBrace(rows[0]) && !pointedHead(rows[0]).hasMatch() &&
        (pointedHead(rows[1]).hasMatch() || !isJoinedToTheRest(rows)))
        return askAboutFirstRow(rows[0], Text::tr("%1 could be a title, or a node and its neighbours."));
    const Result<std::vector<NeighbourRow>> lists = neighbourRows(rows);
    if (!lists)
        return failure(lists.error());

    const bool weighted = hasCosts(*lists);
    GraphDraft draft(reading, GraphDraft::Names::Typed);
    for (const NeighbourRow &list : *lists) {
        const int line = list.row->line;
        const Place from = draft.addNode(line, list.head);
        const bool none = list.items.size() == 1 && list.items.front().text == u'-';
        for (std::size_t at = 0; at < list.items.size() && !none; at += weighted ? 2 : 1) {
            const QString &name = list.items[at].text;
            if (name.contains("->") || name.contains(u'→') || name == u'-')
                return askAboutLayout(*list.row, Text::tr("%1 is a chain. Give each node a row of its own."));
            if (weighted && (at + 1 == list.items.size() || !isAmount(list.items[at + 1].text)))
                return failureAt(line,
                                 fill(Text::tr("The edge from %1 to %2 has no cost, though others have."),
                                      quoted(list.head), quoted(name)));
            draft.addEdge(from, draft.addNode(line, name),
                          {line, weighted ? list.items[at + 1].text : QString()}, Way::Forward);
        }
    }
    // With neither colons nor any edge listed twice, it is networkx's list of an undirected graph.
    return draft.finish().map([&](Graph graph) {
        graph.directed = !lists->empty() && (lists->front().pointed || listsBothWays(graph));
        if (graph.directed)
            graph.joinMirroredEdges();
        return graph;
    });
}

} // namespace lab::graphs
