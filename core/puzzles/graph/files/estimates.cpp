#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"
#include "core/puzzles/graph/files/costs.h"
#include "core/puzzles/graph/files/headings.h"
#include "core/puzzles/graph/files/literal.h"
#include "core/puzzles/graph/files/questions.h"
#include "core/puzzles/graph/graph_files.h"

#include <QRegularExpression>

namespace lab {
namespace graphs {
namespace {

struct EstimateColumns {
    qsizetype node = 0;
    qsizetype value = 1;
    qsizetype width = 2;
};

/// "Rimnicu Vilcea 193", "A: 5" and "h(A) = 5" as a name and a number.
QStringList nameAndNumber(const TypedRow &row)
{
    static const QRegularExpression typed(R"(^(?|h\((.+)\)|(.+?))(?: ?[:=] ?| )(\S+(?: \p{L}+)?)$)");
    const QString text = row.cells.join(u' ');
    const QRegularExpressionMatch match = typed.match(text.left(1000));
    if (match.hasMatch() && isAmount(match.captured(2)) && text.size() < 1000)
        return {match.captured(1), match.captured(2)};
    if (row.cells.size() > 2 && isAmount(row.cells.last()))
        return {row.cells.first(row.cells.size() - 1).join(u' '), row.cells.last()};
    return row.cells;
}

std::optional<EstimateColumns> columnsOf(const QStringList &header)
{
    static const Vocabulary lessLikely("distance jarak value nilai");
    const auto columnWith = [&](const Vocabulary &words, qsizetype taken) {
        for (const auto matches : {&Vocabulary::names, &Vocabulary::occursIn}) {
            for (qsizetype column = 0; column < header.size(); ++column) {
                if (column != taken && (words.*matches)(header[column]))
                    return column;
            }
        }
        return qsizetype(-1);
    };
    static const Vocabulary likeliest("node simpul name nama");
    if (header.size() < 2 || header.size() > 200 || std::ranges::any_of(header, isAmount))
        return std::nullopt;
    qsizetype value = columnWith(estimateWords(), -1);
    value = value < 0 ? columnWith(lessLikely, -1) : value;
    qsizetype node = columnWith(likeliest, value);
    node = node < 0 ? columnWith(nodeWords(), value) : node;
    if (header.size() == 2 && (value >= 0 || (node >= 0 && !identifierWords().names(header[1 - node]))))
        return node == 0 || value == 1 ? EstimateColumns{0, 1} : EstimateColumns{1, 0};
    return std::min(node, value) >= 0 ? std::optional(EstimateColumns{node, value, header.size()})
                                      : std::nullopt;
}

/// A dictionary's entries as rows.
Result<TypedRows> entryRows(const Literal &whole)
{
    TypedRows table{{}, u','};
    for (std::size_t key = 0; key < whole.items.size(); key += 2) {
        const Literal &name = whole.items[key];
        const Literal &value = whole.items[key + 1];
        if (!isAmount(value.text))
            return failureAt(name.line,
                             fill(Text::tr("%1 is no estimate, which is node,h."), quoted(name.text)));
        table.rows.push_back({{name.line, {name.text, value.text}}, {}, 2});
    }
    return table;
}

/// The rows, split by the separator under which their first cells are nodes: "Gate 1,5" has no decimal comma.
Result<TypedRows> estimateRows(const QString &text, const std::function<bool(const QString &)> &isNode)
{
    if (isDictionary(text))
        return parseDictionary(text).and_then(entryRows);
    const QChar separator = separatorOf(text);
    Result<TypedRows> table = splitRows(text, separator, Graph::mostNodes);
    if (table && separator == u' ' && !table->rows.empty()) {
        const QString last = table->rows.back().text.toString();
        if (last.contains(u',') && isNode(last.section(u',', 0, 0)))
            return splitRows(text, u',', Graph::mostNodes);
    }
    return table;
}

} // namespace
} // namespace graphs

Result<> applyEstimates(Graph &graph, const QString &text, std::optional<DecimalMark> mark)
{
    using namespace graphs;
    static const QRegularExpression anySeparator("[ ,;]");
    NodeIndex index(graph);
    const auto isNode = [&](const QString &name) { return index.find(graph, name).has_value(); };
    const Result<TypedRows> table = estimateRows(text, isNode);
    if (!table)
        return failure(table.error());

    EstimateColumns columns;
    QStringList header;
    std::vector<Place> places;
    std::vector<Written> values;
    for (const TypedRow &row : table->rows) {
        QStringList cells = table->separator == u' ' && columns.width == 2 && columns.node == 0
                                ? nameAndNumber(row)
                                : row.cells;
        if (header.isEmpty())
            cells.removeAll(QString());
        // Above the data, what names no node and ends in no number is a title, a header or its units.
        const bool aboveData = values.empty() && std::ranges::none_of(cells, isNode);
        if (const std::optional<EstimateColumns> headed =
                values.empty() ? columnsOf(row.cells) : std::nullopt;
            headed && (aboveData || header.isEmpty()) &&
            (!isNode(row.cell(0)) || estimateWords().names(row.cells.last()))) {
            columns = *headed;
            header = row.cells;
            continue;
        }
        const bool headerFollows = aboveData && &row != &table->rows.back() && columnsOf((&row + 1)->cells);
        if (row.cells == header || headerFollows ||
            (aboveData && (cells.size() == 1 || std::ranges::none_of(cells, isAmount)) &&
             !isNode(cells.first().section(anySeparator, 0, 0))))
            continue;
        if (cells.size() > columns.width || cells.value(columns.node).isEmpty() ||
            cells.value(columns.value).isEmpty())
            return failureAt(row.line, fill(Text::tr("%1 is no estimate, which is node,h."), shown(row)));
        const QString &name = cells[columns.node];
        const Result<Place> place = index.find(graph, isNode(name) ? name : withoutCsvGuard(name));
        if (!place)
            return failureAt(row.line, place.error().message);
        places.push_back(*place);
        values.push_back({row.line, cells[columns.value]});
    }
    if (values.empty())
        return failure(fill(Text::tr("There are no rows of data. A row is %1."), QStringLiteral("node,h")));

    return readAmounts(values, isDictionary(text) ? DecimalMark::Point : mark)
        .and_then([&](const std::vector<double> &amounts) -> Result<> {
            std::vector<std::optional<double>> estimates(graph.nodes.size());
            for (std::size_t row = 0; row < amounts.size(); ++row) {
                std::optional<double> &known = estimates[indexOf(places[row])];
                if (known.value_or(amounts[row]) != amounts[row])
                    return failureAt(values[row].line, fill(Text::tr("%1 already has another estimate."),
                                                            quoted(graph.node(places[row]).name)));
                known = amounts[row];
            }
            for (std::size_t node = 0; node < estimates.size(); ++node)
                graph.nodes[node].estimate = estimates[node];
            return {};
        });
}

} // namespace lab
