#include "core/puzzles/queens/fast_count.h"

#include "core/base/text.h"
#include "core/puzzles/queens/symmetry.h"

#include <array>
#include <bit>
#include <mutex>
#include <thread>

namespace lab {
namespace {

/// A bit per file, the lowest for file a.
using FileBits = std::uint32_t;
static_assert(std::numeric_limits<FileBits>::digits >= QueensSetup::largestCountedSize);

constexpr FileBits fileBit(int file)
{
    return FileBits{1} << file;
}

/// The files from `first` to `last`, both included.
constexpr FileBits fileBits(int first, int last)
{
    return (fileBit(last) | (fileBit(last) - 1)) & ~(fileBit(first) - 1);
}

/// A share of the solutions: those that obey a rule on each rank.
class QueensRegion {
public:
    struct Rule {
        FileBits allowed = 0;
        /// The files that must hold a queen once this rank does.
        FileBits due = 0;
    };

    explicit QueensRegion(int size) : size_(size) { rules_.fill({fileBits(0, size - 1)}); }

    const Rule &rule(int rank) const { return rules_[toSize(rank)]; }
    void confine(int rank, FileBits files) { rules_[toSize(rank)].allowed &= files; }
    void demand(int rank, FileBits files) { rules_[toSize(rank)].due |= files; }

    /// Requires a queen on the square, and strikes out what she attacks.
    void pin(Square queen)
    {
        for (int rank = 0; rank < size_; ++rank) {
            for (int file = 0; file < size_; ++file) {
                if (const Square square{file, rank}; square != queen && queensAttack(queen, square))
                    confine(rank, ~fileBit(file));
            }
        }
    }

private:
    int size_;
    std::array<Rule, QueensSetup::largestCountedSize> rules_{};
};

/// Regions that do not overlap, and that hold every fundamental solution but few of the others. Of the
/// four queens on the edges, the first rank's is the nearest to a corner in a fundamental solution.
std::vector<QueensRegion> fundamentalRegions(int size)
{
    if (size < 4)
        return {QueensRegion(size)};
    std::vector<QueensRegion> regions;
    const int last = size - 1;
    // With a queen on a1, only the mirror in her diagonal is left, which swaps rank 2 and file b.
    for (int second = 2; second <= last; ++second) {
        QueensRegion &region = regions.emplace_back(size);
        region.confine(0, fileBit(0));
        region.confine(1, fileBit(second));
        for (int rank = 2; rank <= second; ++rank)
            region.confine(rank, ~fileBit(1));
    }
    const FileBits sides = fileBit(0) | fileBit(last);
    for (int gap = 1; gap < last - gap; ++gap) {
        QueensRegion &region = regions.emplace_back(size);
        region.confine(0, fileBit(gap));
        region.confine(last, fileBits(gap, last - gap));
        for (int rank = 1; rank < gap; ++rank)
            region.confine(rank, ~sides);
        region.demand(last - gap, sides);
    }
    return regions;
}

/// Given queens break the symmetry, so the whole board is searched around them.
std::vector<QueensRegion> regionsToCount(const QueensSetup &setup)
{
    if (setup.placed.empty())
        return fundamentalRegions(setup.size);
    QueensRegion region(setup.size);
    for (const Square queen : setup.placed)
        region.pin(queen);
    return {region};
}

/// The files of the next rank that the queens below it attack.
struct RankThreats {
    FileBits straight = 0;
    FileBits rising = 0;
    FileBits falling = 0;

    RankThreats after(FileBits queen) const
    {
        return {straight | queen, (rising | queen) << 1U, (falling | queen) >> 1U};
    }

    FileBits choicesUnder(const QueensRegion::Rule &rule) const
    {
        const FileBits safe = rule.allowed & ~(straight | rising | falling);
        const FileBits owed = rule.due & ~straight;
        if (owed == 0)
            return safe;
        return (owed & (owed - 1)) == 0 ? safe & owed : 0;
    }
};

/// A board with its first ranks filled, from which one thread counts on.
struct QueensOpening {
    const QueensRegion *region = nullptr;
    int rank = 0;
    RankThreats threats;
    std::array<int, QueensSetup::largestCountedSize> files{};
};

/// Enough openings to keep the threads equally busy and the progress smooth. Each queen placed is a visit.
std::vector<QueensOpening> queensOpenings(const std::vector<QueensRegion> &regions, int size, Budget &budget)
{
    constexpr std::size_t enough = 2000;
    constexpr int ranksWorthAThread = 9;
    std::vector<QueensOpening> openings(regions.size());
    std::ranges::transform(regions, openings.begin(),
                           [](const QueensRegion &region) { return QueensOpening{&region}; });
    for (int rank = 0; rank < size - ranksWorthAThread && openings.size() < enough; ++rank) {
        std::vector<QueensOpening> longer;
        for (const QueensOpening &opening : openings) {
            for (FileBits left = opening.threats.choicesUnder(opening.region->rule(rank)); left != 0;
                 left &= left - 1) {
                if (!budget.takeVisit())
                    return {};
                const int file = std::countr_zero(left);
                longer.push_back(
                    {opening.region, rank + 1, opening.threats.after(fileBit(file)), opening.files});
                longer.back().files[toSize(rank)] = file;
            }
        }
        openings = std::move(longer);
    }
    return openings;
}

struct QueensTally {
    std::uint64_t solutions = 0;
    std::uint64_t fundamental = 0;
};

/// All that the threads share, the budget included, behind one lock.
class QueensLedger {
public:
    QueensLedger(std::vector<QueensOpening> openings, Budget &budget)
        : openings_(std::move(openings)), budget_(budget)
    {
    }

    /// Null once all are taken.
    const QueensOpening *takeOpening()
    {
        const std::scoped_lock lock(mutex_);
        return taken_ < openings_.size() && !budget_.stopped() ? &openings_[taken_++] : nullptr;
    }

    /// About a millisecond's worth; 0 once the count must stop.
    std::uint64_t takeVisits()
    {
        const std::scoped_lock lock(mutex_);
        return budget_.takeVisits(100'000);
    }

    void book(const QueensTally &found, std::uint64_t unusedVisits)
    {
        const std::scoped_lock lock(mutex_);
        total_.solutions += found.solutions;
        total_.fundamental += found.fundamental;
        budget_.returnVisits(unusedVisits);
        ++booked_;
        if (!budget_.stopped())
            budget_.setFraction(static_cast<double>(booked_) / static_cast<double>(openings_.size()));
    }

    /// For when the threads have ended.
    const QueensTally &total() const { return total_; }

private:
    std::mutex mutex_;
    std::vector<QueensOpening> openings_;
    Budget &budget_;
    std::size_t taken_ = 0;
    std::size_t booked_ = 0;
    QueensTally total_;
};

/// Counts the solutions that begin with one opening.
class OpeningCounter {
public:
    OpeningCounter(const QueensSetup &setup, const QueensOpening &opening, QueensLedger &ledger)
        : size_(setup.size), symmetric_(setup.placed.empty()), opening_(opening), ledger_(ledger)
    {
    }

    void count()
    {
        const RankThreats threats = opening_.threats;
        tryEach(opening_.rank, threats.choicesUnder(opening_.region->rule(opening_.rank)), threats.straight,
                threats.rising, threats.falling);
        ledger_.book(found_, visitsLeft_);
    }

private:
    /// Returns whether to go on. The masks travel apart, which keeps each in a register.
    bool tryEach(int rank, FileBits choices, FileBits straight, FileBits rising, FileBits falling)
    {
        for (; choices != 0; choices &= choices - 1) {
            if (visitsLeft_ == 0 && !refill()) [[unlikely]]
                return false;
            --visitsLeft_;
            opening_.files[toSize(rank)] = std::countr_zero(choices);
            if (rank + 1 == size_) [[unlikely]] {
                noteSolution();
                break;
            }
            const RankThreats next = RankThreats{straight, rising, falling}.after(choices & (0U - choices));
            const FileBits nextChoices = next.choicesUnder(opening_.region->rule(rank + 1));
            if (nextChoices != 0 && !tryEach(rank + 1, nextChoices, next.straight, next.rising, next.falling))
                return false;
        }
        return true;
    }

    bool refill()
    {
        visitsLeft_ = ledger_.takeVisits();
        return visitsLeft_ > 0;
    }

    void noteSolution()
    {
        const int images = symmetric_ ? solutionsStoodFor(std::span(opening_.files).first(toSize(size_))) : 1;
        found_.solutions += toSize(images);
        found_.fundamental += images > 0 ? 1U : 0U;
    }

    int size_;
    bool symmetric_;
    QueensOpening opening_;
    QueensLedger &ledger_;
    std::uint64_t visitsLeft_ = 0;
    QueensTally found_;
};

std::size_t queensThreadCount(const SearchSettings &search)
{
    // Threads would race for the last visits, and where a node limit strikes must be the same every time.
    if (search.limits.nodes)
        return 1;
    return search.threads > 0 ? search.threads : std::thread::hardware_concurrency();
}

} // namespace

Answer fastQueensCount(const QueensSetup &setup, Budget &budget)
{
    const std::vector<QueensRegion> regions = regionsToCount(setup);
    std::vector<QueensOpening> openings = queensOpenings(regions, setup.size, budget);
    const std::size_t threads = std::min(queensThreadCount(setup.search), openings.size());
    QueensLedger ledger(std::move(openings), budget);
    const auto work = [&] {
        while (const QueensOpening *opening = ledger.takeOpening())
            OpeningCounter(setup, *opening, ledger).count();
    };
    budget.setFraction(0);
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < threads)
            others.emplace_back(work);
        work();
    }
    Answer answer = queensCountAnswer(setup, ledger.total().solutions, ledger.total().fundamental);
    answer.solved = answer.solved && !budget.stopped();
    return answer;
}

} // namespace lab
