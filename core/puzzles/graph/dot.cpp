#include "core/puzzles/graph/dot.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/puzzles/graph/dot_lexer.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace lab {
namespace {

/// The attributes that mean something to a search. All others are read and dropped.
struct DotAttributes {
    std::optional<double> weight;
    std::optional<double> label;
    std::optional<double> estimate;
    std::optional<QPointF> position;
};

/// The defaults in force in a pair of braces.
struct DotScope {
    DotAttributes node;
    DotAttributes edge;
    int depth = 0;
};

/// In DOT y grows upwards.
std::optional<QPointF> dotPosition(QString text)
{
    const QStringList parts = text.remove(u'!').split(u',');
    bool hasX = false;
    bool hasY = false;
    const QPointF point(parts.first().toDouble(&hasX), 0 - parts.value(1).toDouble(&hasY));
    return hasX && hasY && point.manhattanLength() < 1e9 ? std::optional(point) : std::nullopt;
}

/// Recursive descent. After the first error every token is the end, so that all loops stop by themselves.
class DotParser {
public:
    explicit DotParser(const QString &text) : lexer_(text), index_(graph_) { advance(); }

    Result<Graph> parse()
    {
        strict_ = takeKeyword(u"strict");
        graph_.directed = takeKeyword(u"digraph");
        if (!graph_.directed && !takeKeyword(u"graph"))
            expected("graph, digraph");
        if (token_.isName())
            name();
        block({});
        if (token_.kind != DotToken::Kind::End)
            fail(token_.line, fill(Text::tr("%1 comes after the end of the graph."), quoted(token_.text)));
        if (error_)
            return failure(*error_);
        return std::move(graph_);
    }

private:
    using Places = std::vector<Place>;

    void fail(const Error &error)
    {
        error_ = error_.value_or(error);
        token_ = {};
    }

    void fail(int line, const QString &message) { fail(failureAt(line, message).value()); }

    void expected(const QString &what)
    {
        fail(token_.line,
             token_.kind == DotToken::Kind::End
                 ? fill(Text::tr("The text ends too soon. Expected: %1"), what)
                 : fill(Text::tr("%1 is out of place. Expected: %2"), quoted(token_.text), what));
    }

    void advance()
    {
        if (error_)
            return;
        if (Result<DotToken> next = lexer_.next())
            token_ = std::move(*next);
        else
            fail(next.error());
    }

    bool takeIf(bool wanted)
    {
        if (wanted)
            advance();
        return wanted;
    }

    bool take(QStringView sign) { return takeIf(token_.is(sign)); }
    bool takeKeyword(QStringView word) { return takeIf(token_.isKeyword(word)); }

    /// With whatever is joined to it by +.
    DotToken name()
    {
        DotToken whole{token_.kind, {}, token_.line};
        do {
            if (!token_.isName())
                expected(Text::tr("a name or a value"));
            whole.text += token_.text;
            advance();
        } while (take(u"+"));
        return whole;
    }

    std::optional<double> number(const DotToken &value)
    {
        const Result<double> cost = parseTypedCost(value.text);
        if (!cost)
            fail(value.line, cost.error().message);
        return cost ? std::optional(*cost) : std::nullopt;
    }

    void attribute(DotAttributes &into, bool ofEdge, const QString &key, const DotToken &value)
    {
        if (ofEdge && key == "weight")
            into.weight = number(value);
        else if (ofEdge && key == "label")
            into.label = looksLikeNumber(value.text) ? number(value) : std::nullopt;
        else if (!ofEdge && key == "h")
            into.estimate = number(value);
        else if (!ofEdge && key == "pos")
            into.position = dotPosition(value.text);
    }

    void attributes(DotAttributes &into, bool ofEdge)
    {
        while (take(u"[")) {
            QString before;
            while (!error_ && !take(u"]")) {
                if (token_.kind == DotToken::Kind::End)
                    expected("]");
                const DotToken key = name();
                // A comma parts attributes, so "weight=2,5" would otherwise be a weight of 2.
                if (!token_.is(u"=") && looksLikeNumber(before + key.text) && before.endsWith(u','))
                    fail(key.line,
                         fill(Text::tr("%1 has a comma in it. Write the number with a point, or in quotes."),
                              quoted(before + key.text)));
                before.clear();
                if (take(u"=")) {
                    const DotToken value = name();
                    attribute(into, ofEdge, key.text.toLower(), value);
                    before = value.text;
                } else {
                    attribute(into, ofEdge, key.text.toLower(), {key.kind, {}, key.line});
                }
                if (take(u",") || take(u";"))
                    before += u',';
            }
        }
    }

    /// Returns the nodes that are named inside, each once.
    Places block(DotScope scope)
    {
        const int line = token_.line;
        if (scope.depth > deepestSubgraph)
            fail(line, fill(Text::tr("Subgraphs are nested too deeply: the limit is %1."), deepestSubgraph));
        if (!take(u"{"))
            expected("{");
        Places members;
        std::set<Place> seen;
        while (!take(u"}")) {
            if (token_.kind == DotToken::Kind::End) {
                expected("}");
                break;
            }
            for (const Place place : statement(scope)) {
                if (scope.depth > 0 && seen.insert(place).second)
                    members.push_back(place);
            }
        }
        return members;
    }

    void describe(Place place, const DotAttributes &given)
    {
        GraphNode &node = graph_.node(place);
        node.estimate = given.estimate ? given.estimate : node.estimate;
        node.position = given.position ? given.position : node.position;
    }

    /// The node that has just been named, with any others after commas.
    Places nodes(DotToken named, const DotScope &scope)
    {
        Places places;
        while (!error_) {
            // Ports say where an edge touches the node.
            while (take(u":"))
                name();
            const std::size_t known = graph_.nodes.size();
            const Result<Place> place = index_.intern(graph_, named.text);
            if (!place) {
                fail(named.line, place.error().message);
                break;
            }
            if (indexOf(*place) == known)
                describe(*place, scope.node);
            places.push_back(*place);
            if (!take(u",") || !token_.isName())
                break;
            named = name();
        }
        return places;
    }

    bool atSubgraph() const { return token_.is(u"{") || token_.isKeyword(u"subgraph"); }

    Places endpoint(const DotScope &scope)
    {
        if (!atSubgraph())
            return nodes(name(), scope);
        if (takeKeyword(u"subgraph") && token_.isName())
            name();
        return block({scope.node, scope.edge, scope.depth + 1});
    }

    bool takeEdgeSign()
    {
        if (token_.is(graph_.directed ? u"--" : u"->"))
            fail(token_.line,
                 graph_.directed ? Text::tr("A digraph writes its edges with ->, not --.")
                                 : Text::tr("A graph writes its edges with --. For ->, begin with digraph."));
        return take(u"--") || take(u"->");
    }

    void addEdge(Place from, Place to, std::optional<double> cost)
    {
        if (strict_) {
            const bool turned = !graph_.directed && to < from;
            const auto [known, isNew] =
                edgeAt_.try_emplace({turned ? to : from, turned ? from : to}, graph_.edges.size());
            if (!isNew) {
                graph_.edges[known->second].cost = cost.value_or(graph_.edges[known->second].cost);
                return;
            }
        }
        graph_.edges.push_back({from, to, cost.value_or(1)});
    }

    bool withinEdgeLimit(std::size_t edges, int line)
    {
        if (edges > Graph::mostEdges)
            fail(line, fill(Text::tr("There are too many edges: the limit is %1."), Graph::mostEdges));
        return edges <= Graph::mostEdges;
    }

    void addEdges(const Places &tails, const Places &heads, const DotAttributes &given, int line)
    {
        edgesNamed_ += tails.size() * heads.size();
        if (!withinEdgeLimit(edgesNamed_, line))
            return;
        for (const Place from : tails) {
            for (const Place to : heads)
                addEdge(from, to, given.weight ? given.weight : given.label);
        }
    }

    /// Returns false unless the statement is empty, or sets defaults.
    bool defaults(DotScope &scope)
    {
        DotAttributes ofGraph;
        if (takeKeyword(u"node"))
            attributes(scope.node, false);
        else if (takeKeyword(u"edge"))
            attributes(scope.edge, true);
        else if (takeKeyword(u"graph"))
            attributes(ofGraph, false);
        else
            return take(u";") || take(u",");
        return true;
    }

    /// Returns the nodes that it names.
    Places statement(DotScope &scope)
    {
        if (defaults(scope))
            return {};
        const int line = token_.line;
        std::vector<Places> chain;
        if (atSubgraph()) {
            chain.push_back(endpoint(scope));
        } else if (const DotToken first = name(); take(u"=")) {
            name();
            return {};
        } else {
            chain.push_back(nodes(first, scope));
        }
        while (takeEdgeSign()) {
            chain.push_back(endpoint(scope));
            if (!withinEdgeLimit(chain.size() - 1, line))
                return {};
        }

        DotAttributes given = chain.size() > 1 ? scope.edge : DotAttributes();
        attributes(given, chain.size() > 1);
        Places named;
        for (std::size_t link = 0; link < chain.size(); ++link) {
            named.insert(named.end(), chain[link].begin(), chain[link].end());
            if (link > 0)
                addEdges(chain[link - 1], chain[link], given, line);
        }
        for (const Place place : named)
            describe(place, given);
        return named;
    }

    DotLexer lexer_;
    DotToken token_;
    std::optional<Error> error_;
    Graph graph_;
    NodeIndex index_;
    std::size_t edgesNamed_ = 0;
    /// A strict graph has one edge at most between two nodes.
    bool strict_ = false;
    std::map<std::pair<Place, Place>, std::size_t> edgeAt_;
};

/// In quotes, unless DOT would read it as it stands.
QString dotName(QString text)
{
    static const QRegularExpression plain(R"(\A(?:[A-Za-z_][A-Za-z_0-9]*|[0-9]+(?:\.[0-9]+)?)\z)");
    if (plain.match(text).hasMatch() && !DotToken{DotToken::Kind::Word, text}.isAnyKeyword())
        return text;
    return u'"' + text.replace(u'\\', R"(\\)").replace(u'"', "\\\"") + u'"';
}

} // namespace

bool looksLikeDot(const QString &text)
{
    DotLexer lexer(text);
    const auto next = [&] { return lexer.next().value_or(DotToken()); };
    DotToken token = next();
    if (token.isKeyword(u"strict"))
        token = next();
    if (!token.isKeyword(u"graph") && !token.isKeyword(u"digraph"))
        return false;
    token = next();
    return token.is(u"{") || (token.isName() && next().is(u"{"));
}

Result<Graph> parseDot(const QString &text)
{
    return DotParser(text).parse();
}

QString dotText(const Graph &graph)
{
    QString text = graph.directed ? "digraph {\n" : "graph {\n";
    QStringList names;
    for (const GraphNode &node : graph.nodes) {
        QStringList attributes;
        if (node.estimate)
            attributes.append("h=" + dotName(plainNumber(*node.estimate)));
        if (node.position)
            attributes.append(fill(QStringLiteral("pos=\"%1,%2\""), plainNumber(node.position->x()),
                                   plainNumber(0 - node.position->y())));
        names.append(dotName(node.name));
        text += "  " + names.last() +
                (attributes.isEmpty() ? QString() : " [" + attributes.join(", ") + u']') + ";\n";
    }
    for (const GraphEdge &edge : graph.edges) {
        text += "  " + names[toInt(indexOf(edge.from))] + (graph.directed ? " -> " : " -- ") +
                names[toInt(indexOf(edge.to))];
        text +=
            edge.cost == 1 ? QStringLiteral(";\n") : " [label=" + dotName(plainNumber(edge.cost)) + "];\n";
    }
    return text + "}\n";
}

} // namespace lab
