#pragma once

#include "core/puzzles/cube/anchored_cubes.h"

namespace lab {

/// A breadth-first search of all the anchored cubes from the solved one, a whole distance at a time.
class DistanceSweep {
public:
    /// A set of cubes is a row for each arrangement, in which twists t are bit t % 27 of word t / 27.
    static constexpr std::uint32_t wordBits = 27;
    static constexpr std::uint32_t rowWords = AnchoredCubes::twists / wordBits;
    /// With a spare word, so that loops over it divide into vectors.
    using Row = std::array<std::uint32_t, rowWords + 1>;

    explicit DistanceSweep(Metric metric);

    /// The cubes at the present distance, which starts at 0.
    const Row &ring(std::size_t arrangement) const { return ring_[arrangement]; }
    /// The arrangements that have any.
    std::span<const std::uint16_t> ringRows() const { return ringRows_; }
    std::uint64_t ringSize() const;
    /// Goes on to the next distance. False if no cube is that far.
    bool advance();

private:
    /// What a turn does to a row: the row that it becomes, and the twists that it adds.
    struct Link {
        std::uint16_t row;
        std::uint8_t toBit;
        std::uint8_t toWord;
    };

    std::size_t turns_;
    std::vector<Link> links_;
    std::vector<Row> seen_;
    std::vector<Row> ring_;
    std::vector<Row> next_;
    std::vector<std::uint16_t> ringRows_{0};
};

} // namespace lab
