#include "core/puzzles/knight/loop_cover.h"

namespace lab {

LoopCover::LoopCover(const KnightRules &rules, Budget &budget)
    : rules_(rules),
      budget_(budget),
      closed_(rules.setup().task == KnightSetup::Task::ClosedTour),
      random_(rules.setup().search.seed),
      links_(rules.stateCount(), {noLink, noLink}, budget.memory()),
      loops_(rules.stateCount(), budget.memory()),
      cameFrom_(rules.stateCount(), noLink, budget.memory()),
      free_(budget.memory())
{
    // Sweeping along the longer side keeps the squares that still want links close together.
    const BoardSize size = rules.setup().size;
    const auto [narrow, wide] = std::minmax(size.width, size.height);
    free_.reserve(rules.setup().freeSquares());
    for (int along = 0; along < wide; ++along) {
        for (int across = 0; across < narrow; ++across) {
            const Place place =
                size.placeOf(size.width == narrow ? Square{across, along} : Square{along, across});
            if (rules.neighbours(place).size() > 0)
                free_.push_back(place);
        }
    }
}

bool LoopCover::wantsLink(Place place) const
{
    const auto missing = std::ranges::count(links(place), noLink);
    return missing > (!closed_ && place == rules_.start() ? 1 : 0);
}

// An open tour's far end has one link only. The colours decide which colour it is on, and the matching
// decides where: it is the one square of that colour that is left short.
bool LoopCover::mayStayShort(Place place) const
{
    const Square square = rules_.setup().size.squareOf(place);
    const Square start = rules_.setup().start();
    const std::size_t colour = toSize(square.file + square.rank + start.file + start.rank) % 2;
    return !closed_ && place != rules_.start() && colour != free_.size() % 2;
}

void LoopCover::link(Place a, Place b)
{
    *std::ranges::find(links(a), noLink) = b;
    *std::ranges::find(links(b), noLink) = a;
}

void LoopCover::unlink(Place a, Place b)
{
    *std::ranges::find(links(a), b) = noLink;
    *std::ranges::find(links(b), a) = noLink;
}

bool LoopCover::satisfy(Place place)
{
    while (wantsLink(place) && !mayStayShort(place)) {
        if (!augment(place))
            return false;
    }
    return true;
}

// Searches breadth first for a path that alternates between unlinked and linked moves and ends on a
// square that wants a link, then flips it. Every square on the way keeps its number of links.
bool LoopCover::augment(Place source)
{
    std::vector<Place> reached{source};
    std::vector<Place> queue{source};
    const auto reach = [&](Place place, Place from) {
        if (place == noLink || cameFrom_[indexOf(place)] != noLink)
            return false;
        cameFrom_[indexOf(place)] = from;
        reached.push_back(place);
        return true;
    };
    cameFrom_[indexOf(source)] = source;

    Place end = noLink;
    std::vector<Place> options;
    for (std::size_t head = 0; head < queue.size() && end == noLink && budget_.takeVisit(); ++head) {
        const Place here = queue[head];
        options.clear();
        for (const Successor next : rules_.neighbours(here))
            options.push_back(next.place);
        random_.shuffle(options);
        for (const Place next : options) {
            if (areLinked(here, next) || !reach(next, here))
                continue;
            if (wantsLink(next)) {
                end = next;
                break;
            }
            for (const Place partner : links(next)) {
                if (reach(partner, next))
                    queue.push_back(partner);
            }
        }
    }

    for (Place next = end; next != noLink;) {
        const Place here = cameFrom_[indexOf(next)];
        const Place before = here == source ? noLink : cameFrom_[indexOf(here)];
        if (before != noLink)
            unlink(here, before);
        link(here, next);
        next = before;
    }
    for (const Place place : reached)
        cameFrom_[indexOf(place)] = noLink;
    return end != noLink;
}

bool LoopCover::complete()
{
    if (!satisfy(rules_.start()))
        return false;
    // First the easy links, each to the earliest square of the sweep, which leaves few for the search.
    const BoardSize size = rules_.setup().size;
    const auto sweepOrder = [&](Place place) {
        const Square square = size.squareOf(place);
        return size.width <= size.height ? std::pair(square.rank, square.file)
                                         : std::pair(square.file, square.rank);
    };
    for (const Place place : free_) {
        while (wantsLink(place)) {
            Place best = noLink;
            for (const Successor next : rules_.neighbours(place)) {
                if (wantsLink(next.place) && !areLinked(place, next.place) &&
                    (best == noLink || sweepOrder(next.place) < sweepOrder(best)))
                    best = next.place;
            }
            if (best == noLink)
                break;
            link(place, best);
        }
        if (!budget_.takeVisit() || !satisfy(place))
            return false;
    }
    return true;
}

Place LoopCover::loopOf(Place place)
{
    while (loops_[indexOf(place)] != place) {
        loops_[indexOf(place)] = loops_[indexOf(loops_[indexOf(place)])];
        place = loops_[indexOf(place)];
    }
    return place;
}

std::size_t LoopCover::labelLoops()
{
    for (const Place place : free_)
        loops_[indexOf(place)] = place;
    std::size_t count = free_.size();
    for (const Place place : free_) {
        for (const Place partner : links(place)) {
            if (partner != noLink && loopOf(place) != loopOf(partner)) {
                loops_[indexOf(loopOf(partner))] = loopOf(place);
                --count;
            }
        }
    }
    return count;
}

bool LoopCover::joinAt(Place a)
{
    for (const Successor next : rules_.neighbours(a)) {
        const Place c = next.place;
        if (loopOf(a) == loopOf(c))
            continue;
        for (const Place b : links(a)) {
            for (const Place d : links(c)) {
                if (b == noLink || d == noLink || !rules_.areNeighbours(b, d))
                    continue;
                unlink(a, b);
                unlink(c, d);
                link(a, c);
                link(b, d);
                loops_[indexOf(loopOf(c))] = loopOf(a);
                return true;
            }
        }
    }
    return false;
}

bool LoopCover::shake()
{
    std::vector<Place> border;
    for (const Place place : free_) {
        if (std::ranges::any_of(rules_.neighbours(place),
                                [&](Successor next) { return loopOf(next.place) != loopOf(place); }))
            border.push_back(place);
    }
    const Place centre = border[random_.below(border.size())];
    std::vector<Place> loose{centre};
    for (const Successor next : rules_.neighbours(centre))
        loose.push_back(next.place);
    for (const Place place : std::vector(loose)) {
        for (const Place partner : links(place)) {
            if (partner != noLink) {
                loose.push_back(partner);
                unlink(place, partner);
            }
        }
    }
    random_.shuffle(loose);
    return satisfy(rules_.start()) && std::ranges::all_of(loose, [&](Place place) { return satisfy(place); });
}

bool LoopCover::stitch(std::uint64_t attempts)
{
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
        std::size_t loops = labelLoops();
        for (std::size_t before = 0; loops > 1 && loops != before;) {
            before = loops;
            for (const Place place : free_) {
                if (!budget_.takeVisit())
                    return false;
                while (joinAt(place))
                    --loops;
            }
        }
        if (loops == 1)
            return true;
        if (!shake())
            return false;
    }
    return false;
}

std::vector<Place> LoopCover::moves() const
{
    std::vector<Place> moves;
    Place before = noLink;
    Place here = rules_.start();
    while (moves.size() < free_.size() - (closed_ ? 0 : 1)) {
        const Links &ways = links(here);
        before = std::exchange(here, ways[0] != before && ways[0] != noLink ? ways[0] : ways[1]);
        moves.push_back(here);
    }
    return moves;
}

} // namespace lab
