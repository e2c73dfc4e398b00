#include "ui/boards/cube/cube_drawing.h"

namespace lab {

QColor paintOf(const CubeSetup &setup, Face colour)
{
    if (colour == Face::Unpainted)
        return {0x6B, 0x72, 0x7E};
    return QColor::fromRgb(setup.palette.at(static_cast<std::size_t>(colour)));
}

CubeLook lookOf(const CubeSetup &setup, const Facelets &colours)
{
    CubeLook look;
    for (std::size_t place = 0; place < stickerCount; ++place) {
        look.colours[place] = paintOf(setup, colours[place]);
        if (setup.labels != CubeSetup::Labels::None && colours[place] != Face::Unpainted)
            look.labels[place] = colourLetter(colours[place]);
    }
    return look;
}

CubeLook lookOf(const CubeSetup &setup, Place cube)
{
    const Facelets colours = setup.coloursOf(cube);
    CubeLook look = lookOf(setup, colours);
    // A number stays with its sticker, but a share is measured from the home that the goal gives it.
    const StickerMap owners = cornersOf(colours).value_or(Corners()).homes();
    const StickerMap homes = TurnTables::get().cornersOf(cube).homes();
    for (std::size_t place = 0; place < stickerCount; ++place) {
        if (setup.labels == CubeSetup::Labels::Numbers)
            look.labels[place] = QString::number(stickerNumber(owners[place]));
        else if (setup.labels == CubeSetup::Labels::Shares)
            look.labels[place] = QString::number(manhattanShare(place, homes[place]));
    }
    return look;
}

} // namespace lab
