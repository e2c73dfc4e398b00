#pragma once

#include "core/base/result.h"

#include <vector>

namespace lab {

/// A game tree as it is written and edited: a leaf's value, or a list of branches.
struct Branch {
    static constexpr int mostLevels = 64;
    static constexpr std::size_t mostNodes = 100'000;
    static constexpr double largestValue = 1e12;

    double value = 0;
    std::vector<Branch> children;

    bool isLeaf() const { return children.empty(); }
    std::size_t nodeCount() const;
    /// The number of levels below it.
    int height() const;

    bool operator==(const Branch &) const = default;
};

/// Reads nested lists as people type them: with any kind of bracket, commas or spaces, and decimal commas
/// if semicolons part the leaves. Text that could be two different trees is refused.
Result<Branch> parseTree(const QString &text);
Result<double> parseLeafValue(const QString &text);
QString treeText(const Branch &tree);

Result<> checkTreeLimits(std::size_t nodes, int levels);

/// A full tree with random leaves. `shape` is its depth and branching, such as "3x2".
Result<Branch> randomTree(const QString &shape, std::uint64_t seed);

} // namespace lab
