#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace lab {

/// Chooses the colours of a whole animation from some of its frames. A flat area keeps its exact colour
/// and nothing is dithered, which keeps text crisp and the file small.
class PaletteChooser {
public:
    /// One of a GIF's 256 indices is left to mean "as in the frame before".
    static constexpr std::size_t mostColours = 255;

    /// Takes an RGB32 image.
    void count(const QImage &image);
    /// Reserves a place for a colour that the frames counted may lack.
    void insistOn(QRgb colour) { insisted_.push_back(colour); }
    std::vector<QRgb> choose() const;

private:
    QHash<QRgb, std::uint64_t> counts_;
    std::vector<QRgb> insisted_;
};

/// Turns images into indices of the nearest colour.
class PaletteMapper {
public:
    explicit PaletteMapper(std::vector<QRgb> colours = {}) : colours_(std::move(colours)) {}

    const std::vector<QRgb> &colours() const { return colours_; }
    /// Takes an RGB32 image, and gives its pixels row by row.
    std::vector<std::uint8_t> indicesOf(const QImage &image);

private:
    std::uint8_t nearest(QRgb colour);

    std::vector<QRgb> colours_;
    QHash<QRgb, std::uint8_t> known_;
};

} // namespace lab
