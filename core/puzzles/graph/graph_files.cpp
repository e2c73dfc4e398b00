#include "core/puzzles/graph/graph_files.h"

#include "core/base/text.h"
#include "core/formats/table.h"
#include "core/formats/text_file.h"
#include "core/puzzles/graph/dot.h"

#include <QFileInfo>

namespace lab {
namespace {

QStringList headingsIn(const char *words)
{
    return QString(words).split(u' ');
}

TableShape edgeListShape()
{
    return {{headingsIn(
                 "from source src origin start dari asal awal sumber node1 nodea vertex1 simpul1 city1 kota1 "
                 "parent tail u"),
             headingsIn(
                 "to target dst dest destination end ke tujuan akhir node2 nodeb vertex2 simpul2 city2 kota2 "
                 "child head v")},
            headingsIn("cost weight biaya bobot distance jarak length panjang ongkos dist km w"),
            false,
            "from,to[,cost]",
            Graph::mostEdges};
}

TableShape estimatesShape()
{
    return {
        {headingsIn("node simpul name nama vertex city kota state titik id n")},
        headingsIn(
            "h hn estimate heuristic heuristik taksiran estimasi perkiraan hsld distance jarak value nilai"),
        true,
        "node,h",
        Graph::mostNodes};
}

/// What "Bogor", "bogor" and "BOGOR." share. Short names are symbols, so a and A stay apart.
QString spellingKey(const QString &name)
{
    if (std::ranges::count_if(name, [](QChar character) { return character.isLetter(); }) < 3)
        return name;
    return name.chopped(name.endsWith(u'.') ? 1 : 0).simplified().toCaseFolded();
}

/// Reads a file and passes on its text. Any error names the file.
template <class Parse>
auto parseGraphText(const QString &path, Parse parse)
{
    return readTextFile(path).and_then([&](const QString &text) {
        return parse(text).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

} // namespace

Result<Graph> parseEdgeList(const QString &text)
{
    const Result<Table> table = readTable(text, edgeListShape());
    if (!table)
        return failure(table.error());
    Graph graph;
    graph.edges.reserve(table->rows.size());
    NodeIndex index(graph);
    QHash<QString, Place> spelled;
    const auto intern = [&](const QString &name) -> Result<Place> {
        const QString key = spellingKey(name);
        if (const auto known = spelled.constFind(key); known != spelled.cend())
            return *known;
        return index.intern(graph, name).map([&](Place place) { return *spelled.insert(key, place); });
    };
    for (const Row &row : table->rows) {
        const Result<Place> from = intern(row.cell(0));
        const Result<Place> to = from.and_then([&](Place) { return intern(row.cell(1)); });
        const Result<double> cost = to.and_then(
            [&](Place) { return row.cell(2).isEmpty() ? 1 : parseCost(row.cell(2), table->mark); });
        if (!cost)
            return failureAt(row.line, cost.error().message);
        graph.edges.push_back({*from, *to, *cost});
    }
    return graph;
}

Result<> applyEstimates(Graph &graph, const QString &text)
{
    const Result<Table> table = readTable(text, estimatesShape());
    if (!table)
        return failure(table.error());
    NodeIndex index(graph);
    std::vector<std::optional<double>> estimates(graph.nodes.size());
    for (const Row &row : table->rows) {
        const Result<Place> place = index.find(graph, row.cell(0));
        const Result<double> estimate =
            place.and_then([&](Place) { return parseCost(row.cell(1), table->mark); });
        if (!estimate)
            return failureAt(row.line, estimate.error().message);
        std::optional<double> &known = estimates[indexOf(*place)];
        if (known.value_or(*estimate) != *estimate)
            return failureAt(row.line,
                             fill(Text::tr("%1 already has another estimate."), quoted(row.cell(0))));
        known = *estimate;
    }
    for (std::size_t node = 0; node < estimates.size(); ++node)
        graph.nodes[node].estimate = estimates[node];
    return {};
}

Result<Graph> readGraphFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return parseGraphText(path, [&](const QString &text) {
        return suffix == "dot" || suffix == "gv" || looksLikeDot(text) ? parseDot(text) : parseEdgeList(text);
    });
}

Result<> readEstimatesFile(Graph &graph, const QString &path)
{
    return parseGraphText(path, [&](const QString &text) { return applyEstimates(graph, text); });
}

} // namespace lab
