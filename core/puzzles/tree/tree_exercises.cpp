#include "core/classroom/exercises/exercise_kind.h"
#include "core/puzzles/tree/tree_setup.h"

namespace lab {
namespace {

/// The shape varies, since with the same shape minimax has the same order of visits.
std::optional<Assignments> drawGameTree(Random &random, const Algorithm & /*algorithm*/,
                                        std::size_t /*classSize*/)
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
    return leaves <= mostLeaves && nodes <= letters ? std::optional(Assignments{{"tree", tree}})
                                                    : std::nullopt;
}

QStringList gameTreeRules(const Job & /*job*/)
{
    return {Text::tr(
        "MAX moves at the root, and the players take turns. Go depth first, taking the children from left to right.")};
}

} // namespace

exercises::ExerciseKind treeWorksheets()
{
    using namespace exercises;
    ExerciseQuestion child = ask::bestMove();
    child.text = Text::tr("The child of the root that MAX should move to.");
    return {.algorithms = {"alpha-beta", "minimax"},
            .questions = {ask::orderOfNames(), child, ask::valueOfRoot()},
            .draw = drawGameTree,
            .rules = gameTreeRules,
            .fewestVisits = 12,
            .mostVisits = 24};
}

} // namespace lab
