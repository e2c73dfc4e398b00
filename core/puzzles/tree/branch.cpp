#include "core/puzzles/tree/branch.h"

#include "core/base/random.h"
#include "core/model/option.h"

#include <QRegularExpression>

namespace lab {
namespace {

Branch grownBranch(int depth, std::size_t branching, int largest, Random &random)
{
    Branch branch;
    if (depth == 0)
        branch.value = 1 + random.below(largest);
    while (depth > 0 && branch.children.size() < branching)
        branch.children.push_back(grownBranch(depth - 1, branching, largest, random));
    return branch;
}

} // namespace

std::size_t Branch::nodeCount() const
{
    std::size_t count = 1;
    for (const Branch &child : children)
        count += child.nodeCount();
    return count;
}

int Branch::height() const
{
    int levels = 0;
    for (const Branch &child : children)
        levels = std::max(levels, child.height() + 1);
    return levels;
}

QString treeText(const Branch &tree)
{
    if (tree.isLeaf())
        return plainNumber(tree.value);
    QStringList parts;
    for (const Branch &child : tree.children)
        parts.append(treeText(child));
    return u'[' + parts.join(", ") + u']';
}

Result<> checkTreeLimits(std::size_t nodes, int levels)
{
    if (levels > Branch::mostLevels)
        return failure(
            fill(Text::tr("The tree is nested too deeply: the limit is %1 levels."), Branch::mostLevels));
    if (nodes > Branch::mostNodes)
        return failure(
            fill(Text::tr("The tree has too many nodes: the limit is %1."), grouped(Branch::mostNodes)));
    return {};
}

Result<Branch> randomTree(const QString &shape, std::uint64_t seed)
{
    static const QRegularExpression between("[ xX×*,;]+");
    const QStringList parts = shape.split(between, Qt::SkipEmptyParts);
    if (parts.size() != 2)
        return failure(fill(Text::tr("%1 is not a depth and a branching, such as 3x2."), quoted(shape)));
    const Result<std::uint64_t> depth = parseWhole(parts[0], 1, Branch::mostLevels);
    const Result<std::uint64_t> branching = parseWhole(parts[1], 1, Branch::mostNodes);
    if (!depth || !branching)
        return failure(depth ? branching.error() : depth.error());

    std::size_t nodes = 1;
    std::size_t leaves = 1;
    for (std::uint64_t level = 0; level < *depth && nodes <= Branch::mostNodes; ++level) {
        leaves *= *branching;
        nodes += leaves;
    }
    return checkTreeLimits(nodes, toInt(*depth)).map([&] {
        Random random(seed);
        return grownBranch(toInt(*depth), *branching, leaves <= 32 ? 20 : 99, random);
    });
}

} // namespace lab
