#include "core/classroom/exercises/instances.h"

#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/moves.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/graph/dot.h"
#include "core/puzzles/queens/queens_setup.h"

#include <map>

namespace lab::exercises {
namespace {

using Drawn = std::optional<Assignments>;

/// Each node's cheapest cost to the last one, or `far`.
std::vector<int> costsToLast(const Graph &graph, int far)
{
    std::vector<int> costs(graph.nodes.size(), far);
    costs.back() = 0;
    for (std::size_t pass = 0; pass < costs.size(); ++pass) {
        for (const GraphEdge &edge : graph.edges) {
            int &from = costs[indexOf(edge.from)];
            int &to = costs[indexOf(edge.to)];
            from = std::min(from, to + static_cast<int>(edge.cost));
            to = std::min(to, from + static_cast<int>(edge.cost));
        }
    }
    return costs;
}

Drawn drawMap(Random &random, const Algorithm &algorithm, std::size_t /*classSize*/)
{
    // Ten places, and roads between them of which no two cross.
    static constexpr std::array<QPointF, 10> spots{{{0, 100},
                                                    {110, 30},
                                                    {110, 170},
                                                    {230, 0},
                                                    {230, 100},
                                                    {230, 200},
                                                    {350, 0},
                                                    {350, 100},
                                                    {350, 200},
                                                    {470, 100}}};
    static constexpr std::array<std::pair<std::size_t, std::size_t>, 19> roads{{{0, 1},
                                                                                {0, 2},
                                                                                {1, 2},
                                                                                {1, 3},
                                                                                {1, 4},
                                                                                {2, 4},
                                                                                {2, 5},
                                                                                {3, 4},
                                                                                {4, 5},
                                                                                {3, 6},
                                                                                {3, 7},
                                                                                {4, 7},
                                                                                {4, 8},
                                                                                {5, 8},
                                                                                {6, 7},
                                                                                {7, 8},
                                                                                {6, 9},
                                                                                {7, 9},
                                                                                {8, 9}}};
    constexpr std::size_t kept = 14;
    constexpr int far = 1000;

    std::vector<QString> names{"A", "B", "C", "D", "E", "F", "H", "K"};
    random.shuffle(names);
    names.insert(names.begin(), "S");
    names.emplace_back("G");
    Graph graph;
    for (std::size_t node = 0; node < spots.size(); ++node)
        graph.nodes.push_back({names[node], {}, spots.at(node)});
    auto chosen = roads;
    random.shuffle(chosen);
    for (const auto &[from, to] : std::span(chosen).first(kept))
        graph.edges.push_back({placeAt(from), placeAt(to), static_cast<double>(1 + random.below(9))});

    const std::vector<int> costs = costsToLast(graph, far);
    if (std::ranges::count(costs, far) > 0)
        return std::nullopt;
    for (std::size_t node = 0; algorithm.usesEstimate() && node < costs.size(); ++node) {
        // A share of the true cost, rounded down, is admissible and consistent.
        const int share = costs[node] * 2 / 3;
        graph.nodes[node].estimate = share;
    }
    return Assignments{
        {"dot", dotText(graph)}, {"from", "S"}, {"to", "G"}, {"ties", "name"}, {"goal-test", "visit"}};
}

std::vector<Square> someSquares(Random &random, BoardSize board, std::size_t count)
{
    std::vector<Square> squares;
    while (squares.size() < count) {
        const Square square = board.squareOf(placeAt(random.below(board.area())));
        if (std::ranges::count(squares, square) == 0)
            squares.push_back(square);
    }
    return squares;
}

Drawn drawKnightPath(Random &random, const Algorithm & /*algorithm*/, std::size_t /*classSize*/)
{
    const std::vector<Square> squares = someSquares(random, {5, 5}, 8);
    std::vector<Square> blocked(squares.begin() + 2, squares.end());
    std::ranges::sort(blocked);
    return Assignments{{"task", "path"},
                       {"size", "5"},
                       {"from", squareName(squares[0])},
                       {"to", squareName(squares[1])},
                       {"blocked", squareNames(blocked)},
                       {"ties", "name"},
                       {"goal-test", "visit"}};
}

Drawn drawGivenQueens(Random &random, const Algorithm & /*algorithm*/, std::size_t /*classSize*/)
{
    std::vector<Square> given = someSquares(random, {8, 8}, 2);
    if (queensAttack(given[0], given[1]))
        return std::nullopt;
    if (random.below(2) == 0) {
        const Square third = someSquares(random, {8, 8}, 1).front();
        if (queensAttack(third, given[0]) || queensAttack(third, given[1]))
            return std::nullopt;
        given.push_back(third);
    }
    std::ranges::sort(given);
    return Assignments{{"task", "first"}, {"size", "8"}, {"placed", squareNames(given)}};
}

Drawn drawScrambledCube(Random &random, const Algorithm & /*algorithm*/, std::size_t classSize)
{
    // Two turns about different axes make 216 cubes.
    const int turns = classSize <= 200 ? 2 : 3;
    Facelets colours = solvedFacelets();
    std::optional<Face> last;
    for (int made = 0; made < turns; ++made) {
        const auto face = static_cast<Face>(random.below(faceCount));
        if (face == last || oppositeOf(face) == last)
            return std::nullopt;
        colours = rearranged(colours, sourcesOf({face, 1 + random.below(3)}));
        last = face;
    }
    // As colours, since a scramble would be the answer read backwards.
    return Assignments{{"goal", "fixed"},
                       {"metric", "half"},
                       {"heuristic", "none"},
                       {"facelets", faceletsText(colours)},
                       {"labels", "numbers"}};
}

/// The shape varies, since with the same shape minimax has the same order of visits.
Drawn drawGameTree(Random &random, const Algorithm & /*algorithm*/, std::size_t /*classSize*/)
{
    constexpr std::size_t mostLeaves = 14;
    constexpr std::size_t letters = 26;
    std::vector<int> values(20);
    std::iota(values.begin(), values.end(), 1);
    random.shuffle(values);
    std::size_t nodes = 0;
    std::size_t leaves = 0;
    const std::function<QString(int)> grow = [&](int level) {
        ++nodes;
        if (level == 3 || (level == 2 && random.below(4) == 0))
            return QString::number(values[leaves++ % values.size()]);
        QStringList children;
        for (int left = level == 0 ? 3 + random.below(2) : 2 + random.below(2); left > 0; --left)
            children.append(grow(level + 1));
        return QString(u'[' + children.join(u',') + u']');
    };
    const QString tree = grow(0);
    return leaves <= mostLeaves && nodes <= letters ? Drawn(Assignments{{"tree", tree}}) : std::nullopt;
}

Drawn drawKalahBoard(Random &random, const Algorithm & /*algorithm*/, std::size_t /*classSize*/)
{
    QStringList rows;
    for (int seat = 0; seat < 2; ++seat) {
        QStringList pits;
        for (int house = 0; house < 3; ++house)
            pits.append(QString::number(random.below(6)));
        rows.append(pits.join(u',') + ",0");
    }
    return Assignments{{"task", "best"},
                       {"board", rows.join(u'/')},
                       {"capture", "occupied"},
                       {"depth", "3"},
                       {"odds", "hide"}};
}

/// Kings on the rim and pawns at close quarters: few moves, and some of them captures.
Drawn drawPawnEnding(Random &random, const Algorithm & /*algorithm*/, std::size_t /*classSize*/)
{
    using namespace chess;
    Diagram diagram;
    const auto put = [&](Piece piece, int file, int rank) {
        diagram.pieces.at(chess::indexOf(squareAt(file, rank))) = piece;
    };
    put({Colour::White, PieceKind::King}, 7 * random.below(2), 0);
    put({Colour::Black, PieceKind::King}, 7 * random.below(2), 7);
    const int left = random.below(5);
    for (int pawn = 0; pawn < 6; ++pawn) {
        const int file = left + random.below(4);
        const int rank = 2 + (pawn % 2) + random.below(3);
        put({pawn % 2 == 0 ? Colour::White : Colour::Black, PieceKind::Pawn}, file, rank);
    }
    const Result<Position> position = positionOf(diagram);
    if (!position || legalMoves(*position).size() > 5 || legalCapturesAndPromotions(*position).empty())
        return std::nullopt;
    return Assignments{{"task", "best"},
                       {"fen", fenOf(*position)},
                       {"depth", "2"},
                       {"weights", "100 0 0 0 0 0"},
                       {"quiescence", flagText(false)}};
}

} // namespace

const ExerciseKind &exerciseKindOf(const Puzzle &puzzle)
{
    using enum Part;
    static const std::map<QString, ExerciseKind> kinds{
        {"graph",
         {{"astar", "bfs", "dfs", "iddfs", "ucs", "greedy", "idastar", "branch-and-bound"},
          {Order, Solution, Value},
          drawMap,
          6,
          36}},
        {"knight",
         {{"bfs", "dfs", "ucs", "greedy", "astar", "branch-and-bound"},
          {Order, Solution},
          drawKnightPath,
          6,
          16}},
        {"queens",
         {{"backtracking", "bitmask", "forward-checking"}, {Order, Solution}, drawGivenQueens, 8, 18}},
        {"cube", {{fastAlgorithm}, {Solution, Value}, drawScrambledCube}},
        {"tree", {{"alpha-beta", "minimax"}, {Order, Solution, Value}, drawGameTree, 12, 24}},
        {"kalah", {{"alpha-beta", "minimax"}, {Order, Solution, Value}, drawKalahBoard, 12, 22}},
        {"chess", {{"alpha-beta", "minimax"}, {Order, Solution, Value}, drawPawnEnding, 12, 30}},
    };
    return kinds.at(puzzle.name);
}

} // namespace lab::exercises
