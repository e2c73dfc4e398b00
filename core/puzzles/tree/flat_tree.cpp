#include "core/puzzles/tree/flat_tree.h"

namespace lab {

FlatTree::FlatTree(const Branch &tree) : entries_(1)
{
    std::vector<const Branch *> branches{&tree};
    for (std::uint32_t index = 0; index < branches.size(); ++index) {
        const Branch &branch = *branches[index];
        entries_[index].firstChild = static_cast<std::uint32_t>(branches.size());
        entries_[index].childCount = static_cast<std::uint32_t>(branch.children.size());
        for (const Branch &child : branch.children) {
            branches.push_back(&child);
            entries_.push_back({.parent = Place{index}, .level = entries_[index].level + 1});
        }
        if (branch.isLeaf())
            values_.push_back(branch.value);
    }
    std::ranges::sort(values_);
    values_.erase(std::ranges::unique(values_).begin(), values_.end());

    for (std::size_t index = entries_.size(); index-- > 0;) {
        Entry &entry = entries_[index];
        if (entry.isLeaf()) {
            entry.rank = std::ranges::lower_bound(values_, branches[index]->value) - values_.begin();
            entry.leafCount = 1;
        }
        if (index > 0)
            entries_[indexOf(entry.parent)].leafCount += entry.leafCount;
    }
    for (const Entry &entry : entries_) {
        std::uint32_t leaf = entry.firstLeaf;
        for (std::uint32_t index = 0; index < entry.childCount; ++index) {
            Entry &child = entries_[indexOf(entry.child(index))];
            child.firstLeaf = leaf;
            leaf += child.leafCount;
        }
    }
}

} // namespace lab
