#include "core/base/text.h"
#include "tests/bench/speed/rows.h"

namespace lab::bench {
namespace {

struct QueensCount {
    QString size;
    QString all;
    QString fundamental;
};

Contender ourQueens(const QueensCount &count, int threads)
{
    return {{solveCommand({"queens", "--size", count.size, "--task", "all"}, threads)},
            answerAt(R"x("(?:solutions|fundamental)": (\d+))x"),
            count.all + u' ' + count.fundamental};
}

} // namespace

std::vector<Row> queensRows(const Settings &settings)
{
    const QueensCount sixteen{"16", "14772512", "1846955"};
    const QueensCount seventeen{"17", "95815104", "11977939"};
    const auto work = [](const QueensCount &count) { return "Count queens, N = " + count.size; };
    const auto takaken = [&](const QueensCount &count) {
        return Row{fill("queens-%1-takaken", count.size),
                   work(count),
                   "Takaken",
                   {.bound = 3},
                   ourQueens(count, 1),
                   {{{settings.paths["takaken"], {count.size}}},
                    answerAt(R"(^\s*\d+:\s+(\d+)\s+(\d+))"),
                    count.all + u' ' + count.fundamental}};
    };
    const auto kluev = [&](const QueensCount &count, Target target) {
        return Row{
            fill("queens-%1-kluev", count.size),
            work(count),
            "Kluev",
            target,
            ourQueens(count, 1),
            {{{settings.paths["kluev" + count.size], {"1"}}}, answerAt(R"(Result: (\d+))"), count.all}};
    };
    return {takaken(sixteen),
            takaken(seventeen),
            kluev(sixteen, {}),
            kluev(seventeen, {.bound = 1}),
            {"queens-threads",
             work(seventeen) + ", two threads",
             "ourselves, one thread",
             {.bound = 1.8},
             ourQueens(seventeen, 2),
             ourQueens(seventeen, 1)}};
}

} // namespace lab::bench
