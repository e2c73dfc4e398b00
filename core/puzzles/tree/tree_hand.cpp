#include "core/base/text.h"
#include "core/model/hand.h"
#include "core/puzzles/tree/tree_setup.h"
#include "core/run/job.h"

namespace lab {
namespace {

/// The user is MAX, and MIN answers without a mistake.
class TreeHand final : public Hand {
public:
    explicit TreeHand(const TreeSetup &setup) : setup_(setup), tree_(setup.tree()), values_(tree_.size())
    {
        // Children come after their parents.
        for (std::size_t node = tree_.size(); node-- > 0;) {
            const Place place{static_cast<std::uint32_t>(node)};
            values_[node] = tree_[place].isLeaf() ? tree_[place].rank : values_[indexOf(bestChildOf(place))];
        }
    }

    QString rule() const override
    {
        return Text::tr(
            "You are MAX. Choose your way down to as high a leaf as you can; MIN answers each move.");
    }

    Position positionAfter(const Line &line) override
    {
        Position position{.situation =
                              fill(Text::tr("MIN went to %1. Your move."), setup_.nameOf(endOf(line))),
                          .isOver = tree_[endOf(line)].isLeaf()};
        for (const Place place : line)
            position.names.append(setup_.nameOf(place));
        for (const Place child : setup_.movesAfter(line))
            position.choices.push_back({child, setup_.nameOf(child)});
        return position;
    }

    Result<Line> played(Line line, Move move) override
    {
        if (std::ranges::count(setup_.movesAfter(line), move) == 0)
            return failure(fill(Text::tr("Choose a child of %1."), setup_.nameOf(endOf(line))));
        line.push_back(move);
        if (!tree_[move].isLeaf())
            line.push_back(bestChildOf(move));
        return line;
    }

    Result<Line> finished(Line line, Budget & /*budget*/) override
    {
        while (!tree_[endOf(line)].isLeaf())
            line.push_back(bestChildOf(endOf(line)));
        return line;
    }

    Review review(const Line &line, const Job &job, const Supervisor & /*supervisor*/) override
    {
        const Algorithm shown = watchableAlgorithm(job);
        const QString reached = setup_.costText(values_[indexOf(endOf(line))]);
        return {wins(line) ? fill(Text::tr("You reached %1, the most that MIN allows. Watch %2 prove it."),
                                  reached, shown.title)
                           : fill(Text::tr("You reached %1. Watch %2 make sure of %3."), reached, shown.title,
                                  setup_.costText(values_.front())),
                shown.name};
    }

    bool wins(const Line &line) override { return values_[indexOf(endOf(line))] == values_.front(); }

private:
    static Place endOf(const Line &line) { return line.empty() ? Place{} : line.back(); }

    Place bestChildOf(Place place) const
    {
        const FlatTree::Entry &node = tree_[place];
        const auto values = std::span(values_).subspan(node.firstChild, node.childCount);
        const auto best =
            node.mover() == Side::Max ? std::ranges::max_element(values) : std::ranges::min_element(values);
        return node.child(static_cast<std::uint32_t>(best - values.begin()));
    }

    const TreeSetup &setup_;
    const FlatTree &tree_;
    std::vector<Cost> values_;
};

} // namespace

std::unique_ptr<Hand> TreeSetup::byHand() const
{
    return std::make_unique<TreeHand>(*this);
}

} // namespace lab
