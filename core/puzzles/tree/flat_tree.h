#pragma once

#include "core/families/game/game.h"
#include "core/puzzles/tree/branch.h"

namespace lab {

/// A game tree as it is searched and drawn. Its places number the nodes level by level.
class FlatTree {
public:
    struct Entry {
        Place parent{};
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        int level = 0;
        /// For a leaf, its place among the tree's different values. A search only compares values, so
        /// ranks do as well and are exact.
        Cost rank = 0;
        /// The leaves below it, counted from the left.
        std::uint32_t firstLeaf = 0;
        std::uint32_t leafCount = 0;

        bool isLeaf() const { return childCount == 0; }
        Place child(std::uint32_t index) const { return Place{firstChild + index}; }
        Side mover() const { return level % 2 == 0 ? Side::Max : Side::Min; }
    };

    explicit FlatTree(const Branch &tree);

    const Entry &operator[](Place place) const { return entries_[indexOf(place)]; }
    std::size_t size() const { return entries_.size(); }
    int height() const { return entries_.back().level; }
    double valueOf(Cost rank) const { return values_[static_cast<std::size_t>(rank)]; }
    /// Which of its parent's children it is, from 0.
    std::size_t childNumber(Place place) const
    {
        return indexOf(place) - (*this)[(*this)[place].parent].firstChild;
    }

private:
    std::vector<Entry> entries_;
    std::vector<double> values_;
};

class TreeGame {
public:
    explicit TreeGame(const FlatTree &tree) : tree_(&tree) {}

    static Place origin() { return {}; }
    Side mover() const { return here().mover(); }
    bool isOver() const { return here().isLeaf(); }
    Cost value() const { return here().rank; }
    void listMoves(std::vector<Place> &moves) const
    {
        for (std::uint32_t index = 0; index < here().childCount; ++index)
            moves.push_back(here().child(index));
    }
    void play(Place move) { place_ = move; }
    void undo() { place_ = here().parent; }

private:
    const FlatTree::Entry &here() const { return (*tree_)[place_]; }

    const FlatTree *tree_;
    Place place_{};
};

} // namespace lab
