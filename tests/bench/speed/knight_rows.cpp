#include "core/base/text.h"
#include "tests/bench/speed/rows.h"

namespace lab::bench {
namespace {

Contender knightSearch(const QString &algorithm, const QString &way)
{
    // Boost.Graph is not charged for its process or for building its graph.
    const auto read = [searchAlone = way == "boost"](const QString &output) {
        const double seconds = captures(output, R"(seconds (\S+))").toDouble();
        return Reading{captures(output, R"(length (\d+))"),
                       searchAlone ? std::optional(seconds) : std::nullopt};
    };
    return {{{ourProgram("knight_bench"), {algorithm, way, "1000"}}}, read, "666"};
}

} // namespace

std::vector<Row> knightRows(const Settings & /*settings*/)
{
    std::vector<Row> rows;
    for (const QString algorithm : {"bfs", "astar"}) {
        const QString work = fill("Teaching `%1`, knight on 1000×1000, ", algorithm);
        const Contender counting = knightSearch(algorithm, "counts");
        rows.push_back({"knight-" + algorithm + "-boost",
                        work + "counts only",
                        "Boost.Graph, search alone",
                        {.bound = 1},
                        counting,
                        knightSearch(algorithm, "boost")});
        rows.push_back({"knight-" + algorithm + "-recorded",
                        "The same, every step recorded",
                        "ourselves, counts only",
                        {Target::Kind::AtMostTimesTheTime, 3},
                        knightSearch(algorithm, "recorded"),
                        counting});
    }
    return rows;
}

} // namespace lab::bench
