#pragma once

#include <QRectF>
#include <QString>

#include <functional>

namespace lab {

/// The things in a picture that can be clicked, numbered from 0, as the picture stands now.
struct Spots {
    std::size_t count = 0;
    std::function<QRectF(std::size_t)> boxOf;
    /// Its name and state, in words.
    std::function<QString(std::size_t)> describe;
    /// Where a cursor starts.
    std::size_t first = 0;
    /// The neighbour in a direction on the screen, or the same spot. If empty, it is found by the boxes.
    std::function<std::size_t(std::size_t, QPoint)> toward;
    /// Stands in for a click where the middle of a box may belong to something else.
    std::function<void(std::size_t, Qt::MouseButton, Qt::KeyboardModifiers)> press;
    /// Stands in for a short drag, where there is one.
    std::function<void(std::size_t, QPoint)> push;
};

} // namespace lab
