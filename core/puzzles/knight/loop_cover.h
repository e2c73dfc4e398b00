#pragma once

#include "core/base/random.h"
#include "core/puzzles/knight/knight_rules.h"

namespace lab {

/// Builds a tour by stitching loops together.
///
/// In a tour every square has two links, but for the ends of an open one. Giving each square its links
/// is a matching between the two colours, which is easy; the result is many loops (and, for an open
/// tour, one path from the start). Two loops that run side by side, a-b and c-d, become one when
/// relinked as a-c and b-d. Where no such pair is left, the links around a loop are cut and matched
/// again at random.
class LoopCover {
public:
    LoopCover(const KnightRules &rules, Budget &budget);

    /// Gives every square its links. False if that is impossible, which rules out a tour, or if stopped.
    bool complete();
    /// Joins the loops, shaking them up to `attempts` times. True once a single one is left.
    bool stitch(std::uint64_t attempts);
    std::vector<Place> moves() const;

private:
    using Links = std::array<Place, 2>;
    static constexpr Place noLink{std::numeric_limits<std::uint32_t>::max()};

    Links &links(Place place) { return links_[indexOf(place)]; }
    const Links &links(Place place) const { return links_[indexOf(place)]; }
    bool areLinked(Place a, Place b) const { return links(a)[0] == b || links(a)[1] == b; }
    bool wantsLink(Place place) const;
    bool mayStayShort(Place place) const;
    void link(Place a, Place b);
    void unlink(Place a, Place b);

    bool satisfy(Place place);
    bool augment(Place source);
    Place loopOf(Place place);
    std::size_t labelLoops();
    bool joinAt(Place a);
    bool shake();

    const KnightRules &rules_;
    Budget &budget_;
    bool closed_;
    Random random_;
    std::pmr::vector<Links> links_;
    /// A union-find forest over the squares.
    std::pmr::vector<Place> loops_;
    /// For `augment`: where its search came from; noLink between calls.
    std::pmr::vector<Place> cameFrom_;
    std::pmr::vector<Place> free_;
};

} // namespace lab
