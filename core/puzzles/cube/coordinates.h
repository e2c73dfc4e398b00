#pragma once

#include "core/puzzles/cube/corners.h"
#include "core/timeline/step.h"

#include <optional>
#include <span>

// A cube as one number: its arrangement of pieces times 2,187, plus its twists. A turn is then two look-ups.
namespace lab {

enum class CubeGoal : std::uint8_t { Any, Fixed };
enum class Metric : std::uint8_t { Half, Quarter };

struct CubeVariant {
    CubeGoal goal = CubeGoal::Any;
    Metric metric = Metric::Half;

    bool operator==(const CubeVariant &) const = default;
};

inline constexpr std::uint32_t arrangementCount = 40'320;
inline constexpr std::uint32_t twistCount = 2187;
inline constexpr std::size_t turnCount = 18;
inline constexpr Place solvedCube{0};

/// The face turns in the order in which they are tried: F F' F2 R R' R2 U ... B ... L ... D D' D2.
Turn turnAt(std::size_t index);

/// The indexes of the turns that count as one move. For the goal Any, only Front, Right and Up turn.
std::span<const std::uint8_t> movesUnder(CubeVariant rules);

constexpr std::uint32_t arrangementOf(Place cube)
{
    return static_cast<std::uint32_t>(cube) / twistCount;
}

constexpr std::uint32_t twistsOf(Place cube)
{
    return static_cast<std::uint32_t>(cube) % twistCount;
}

constexpr Place cubeOf(std::uint32_t arrangement, std::uint32_t twists)
{
    return Place{(arrangement * twistCount) + twists};
}

/// The position in dictionary order of the first `count` pieces, which must be those from 0 up.
template <unsigned count = cornerCount>
constexpr std::uint16_t rankOfPieces(const std::array<std::uint8_t, cornerCount> &pieces)
{
    // Four bits for each piece: how many smaller ones are still to come.
    std::uint32_t smaller = 0x7654'3210;
    unsigned rank = 0;
    for (unsigned corner = 0; corner + 1 < count; ++corner) {
        const unsigned shift = 4U * pieces[corner];
        rank = (rank * (count - corner)) + ((smaller >> shift) & 15U);
        smaller -= 0x1111'1110U << shift;
    }
    return static_cast<std::uint16_t>(rank);
}

Place cubeOf(const Corners &corners);

// These need no tables, for work so short that building them would take longer.
Corners cornersOfCube(Place cube);
const Corners &cornersOfTurn(std::size_t index);
/// The face turn that leads from one cube to the other, if one does.
std::optional<Turn> turnBetween(Place from, Place to);

class TurnTables {
public:
    using Row = std::array<std::uint16_t, turnCount>;

    /// Computed on first use, in some milliseconds.
    static const TurnTables &get();

    const Row &arrangements(std::uint32_t arrangement) const { return arrangements_[arrangement]; }
    const Row &twists(std::uint32_t twists) const { return twists_[twists]; }
    Place after(Place cube, std::size_t turn) const
    {
        return cubeOf(arrangements_[arrangementOf(cube)][turn], twists_[twistsOf(cube)][turn]);
    }
    Corners cornersOf(Place cube) const { return {pieces_[arrangementOf(cube)], digits_[twistsOf(cube)]}; }

private:
    TurnTables();

    std::vector<Row> arrangements_;
    std::vector<Row> twists_;
    std::vector<std::array<std::uint8_t, cornerCount>> pieces_;
    std::vector<std::array<std::uint8_t, cornerCount>> digits_;
};

} // namespace lab
