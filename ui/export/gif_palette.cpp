#include "ui/export/gif_palette.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace lab {
namespace {

/// Squared, and weighted roughly as the eye does.
int colourDistance(QRgb a, QRgb b)
{
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return (3 * red * red) + (4 * green * green) + (2 * blue * blue);
}

/// Calls `use(colour, length)` for each stretch of one colour. Most of a frame is a few long ones.
template <class Use>
void forEachStretch(const QImage &image, Use use)
{
    // A row of 32-bit pixels has no padding.
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           toSize(image.width()) * toSize(image.height()));
    for (auto begin = pixels.begin(); begin != pixels.end();) {
        const auto end = std::find_if(begin, pixels.end(), [&](QRgb pixel) { return pixel != *begin; });
        use(*begin, toSize(end - begin));
        begin = end;
    }
}

} // namespace

void PaletteChooser::count(const QImage &image)
{
    forEachStretch(image, [this](QRgb colour, std::size_t length) { counts_[colour] += length; });
}

std::vector<QRgb> PaletteChooser::choose() const
{
    struct Candidate {
        QRgb colour;
        double weight;
        /// From the nearest colour chosen so far.
        int distance = std::numeric_limits<int>::max();
    };
    std::vector<Candidate> candidates;
    for (auto entry = counts_.begin(); entry != counts_.end(); ++entry)
        candidates.push_back({entry.key(), static_cast<double>(entry.value())});
    // A hash has another order in every process, and ties must not depend on it.
    std::ranges::sort(candidates, {}, &Candidate::colour);

    std::vector<QRgb> chosen;
    const auto take = [&](QRgb colour) {
        chosen.push_back(colour);
        for (Candidate &candidate : candidates)
            candidate.distance = std::min(candidate.distance, colourDistance(candidate.colour, colour));
    };
    for (const QRgb colour : insisted_) {
        if (std::ranges::count(chosen, colour) == 0)
            take(colour);
    }
    // Each time, the colour whose absence costs most.
    while (chosen.size() < mostColours && !candidates.empty()) {
        const Candidate worst = std::ranges::max(
            candidates, {}, [](const Candidate &candidate) { return candidate.weight * candidate.distance; });
        if (worst.distance == 0)
            break;
        take(worst.colour);
    }
    return chosen;
}

std::vector<std::uint8_t> PaletteMapper::indicesOf(const QImage &image)
{
    std::vector<std::uint8_t> indices;
    indices.reserve(toSize(image.width()) * toSize(image.height()));
    forEachStretch(image, [&](QRgb colour, std::size_t length) {
        indices.insert(indices.end(), length, nearest(colour));
    });
    return indices;
}

std::uint8_t PaletteMapper::nearest(QRgb colour)
{
    if (const auto known = known_.constFind(colour); known != known_.constEnd())
        return *known;
    const auto best = std::ranges::min_element(
        colours_, {}, [colour](QRgb other) { return colourDistance(colour, other); });
    return *known_.insert(colour, static_cast<std::uint8_t>(best - colours_.begin()));
}

} // namespace lab
