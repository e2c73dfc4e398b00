#include "core/puzzles/kalah/solver/endgame_tables.h"

#include <algorithm>

// A move either banks seeds, and leads to a smaller table, or takes the mover's row to a lower tier. So one
// pass up the tiers finds every successor solved, and within a tier the order is free.
namespace lab::kalah {

/// Solves one row of the mover's against a whole tier of the opponent's. A successor's address is a part that
/// depends on the mover's row plus a part that depends on the opponent's. Moves touch the opponent's row in
/// few different ways, so the second part is worked out once for each way, and a move then costs one read.
class EndgameTables::TierSolver {
public:
    TierSolver(const EndgameTables &tables, int ownSeeds, int otherSeeds)
        : tables_(tables),
          rules_(tables.rules_),
          ownSeeds_(ownSeeds),
          otherSeeds_(otherSeeds),
          others_(tables.catalogue_.rowsWith(otherSeeds)),
          targets_(effectOf(ownSeeds + 1, 0), tables.budget_.memory())
    {
    }

    /// Counts a visit for each of the mover's rows. False if the budget says stop.
    bool solve(RowCatalogue::Tier owns, RowCatalogue::Tier others)
    {
        const auto firstColumn = static_cast<std::size_t>(others.data() - others_.data());
        Share *line = tables_.entryOf({owns.front(), others.front()});
        for (std::size_t index = 0; index < owns.size(); ++index) {
            if (!tables_.budget_.takeVisit())
                return false;
            const Row own = owns[index];
            const std::span<Share> shares(line + (index * others_.size()), others.size());
            // Against an empty row the game is over, and the mover keeps all.
            std::ranges::fill(shares, static_cast<Share>(otherSeeds_ == 0 ? ownSeeds_ : 0));
            for (House house = 0; house < rules_.houses() && otherSeeds_ > 0; ++house) {
                if (seedsAt(own, house) > 0)
                    tryMove(own, house, firstColumn, shares);
            }
        }
        return true;
    }

private:
    /// The opponent's part of a successor's address.
    struct Target {
        const Share *start = nullptr;
        bool captures = false;
    };

    /// The mover's part, without a capture and with one.
    using Offsets = std::array<std::size_t, 2>;

    /// Tells apart the ways to touch the opponent's row: by the seeds that leave the mover's, and the ending.
    std::size_t effectOf(int seedsLost, int ending) const
    {
        const int effect = (seedsLost * (rules_.houses() + 2)) + ending;
        return static_cast<std::size_t>(effect);
    }

    /// Raises each share to what this move gets.
    void tryMove(Row own, House house, std::size_t firstColumn, std::span<Share> shares)
    {
        const RowCatalogue &catalogue = tables_.catalogue_;
        const PackedRules::Pattern &pattern = rules_.patternOf(own, house);
        const int given = seedsOf(pattern.other);
        const Row after = own + pattern.own;
        Offsets offsets{catalogue.rankOf(after), 0};
        // 0 for a plain move, 1 for an extra turn, and from 2 up for the empty house that it ends in.
        int ending = 0;
        if (pattern.movesAgain) {
            offsets[0] *= catalogue.rowsWith(otherSeeds_ + given).size();
            ending = 1;
        } else if (PackedRules::mayCapture(own, pattern)) {
            offsets[1] = catalogue.rankOf(after - oneSeedIn(pattern.last));
            ending = 2 + pattern.last;
        }
        std::pmr::vector<Target> &targets = targets_[effectOf(given + pattern.banked, ending)];
        if (targets.empty())
            findTargets(own, house, offsets, targets);

        const int seeds = ownSeeds_ + otherSeeds_;
        const Target *target = &targets[firstColumn];
        const auto raiseAll = [&](auto shareAt) {
            for (Share &share : shares)
                share = std::max(share, static_cast<Share>(shareAt(*target++)));
        };
        if (pattern.movesAgain)
            raiseAll([banked = pattern.banked, offset = offsets[0]](Target to) {
                return banked + to.start[offset];
            });
        else if (ending == 0)
            raiseAll([seeds, offset = offsets[0]](Target to) { return seeds - to.start[offset]; });
        else
            raiseAll([seeds, offsets](Target to) { return seeds - to.start[offsets[to.captures ? 1 : 0]]; });
    }

    /// Plays one move against all of the opponent's rows, and takes the mover's part off the addresses.
    void findTargets(Row own, House house, Offsets offsets, std::pmr::vector<Target> &targets) const
    {
        targets.reserve(others_.size());
        for (const Row other : others_) {
            const Successor next = rules_.sow({own, other}, house);
            const bool captures = next.banked > rules_.patternOf(own, house).banked;
            targets.push_back({tables_.entryOf(next.position) - offsets[captures ? 1 : 0], captures});
        }
    }

    const EndgameTables &tables_;
    const PackedRules &rules_;
    int ownSeeds_;
    int otherSeeds_;
    std::span<const Row> others_;
    /// By effect, then by the rank of the opponent's row.
    std::pmr::vector<std::pmr::vector<Target>> targets_;
};

bool EndgameTables::extend()
{
    const int seeds = seedLimit_;
    try {
        if (!addEmptyTable(seeds))
            return false;
        for (int fewer = 0; 2 * fewer <= seeds; ++fewer) {
            if (!solveSplit(fewer, seeds - fewer))
                return false;
        }
    } catch (const std::bad_alloc &) {
        tables_.resize(static_cast<std::size_t>(seeds));
        return false;
    }
    ++seedLimit_;
    return true;
}

bool EndgameTables::addEmptyTable(int seeds)
{
    Table table{{numbering_.countBelow(seeds + 1) - numbering_.countBelow(seeds), budget_.memory()}, {}};
    if (!table.shares)
        return false;
    catalogue_.extend();
    std::size_t start = 0;
    for (int ownSeeds = 0; ownSeeds <= seeds; ++ownSeeds) {
        table.matrices.push_back(&table.shares[start]);
        start += catalogue_.rowsWith(ownSeeds).size() * catalogue_.rowsWith(seeds - ownSeeds).size();
    }
    tables_.push_back(std::move(table));
    return true;
}

/// A move that banks nothing hands the turn over, so the two matrices of a split depend on each other.
bool EndgameTables::solveSplit(int fewer, int more)
{
    TierSolver poorerMoves(*this, fewer, more);
    TierSolver richerMoves(*this, more, fewer);
    const std::vector<RowCatalogue::Tier> richerTiers = catalogue_.tiersWith(more);
    for (const RowCatalogue::Tier poorer : catalogue_.tiersWith(fewer)) {
        for (const RowCatalogue::Tier richer : richerTiers) {
            // With an even split the two matrices are one, and half of the pairs cover it.
            if (fewer == more && richer.data() > poorer.data())
                break;
            if (!poorerMoves.solve(poorer, richer) || !richerMoves.solve(richer, poorer))
                return false;
        }
    }
    return true;
}

} // namespace lab::kalah
