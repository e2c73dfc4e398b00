#pragma once

#include "core/base/result.h"

#include <QFont>
#include <QPainter>

#include <functional>

namespace lab {

/// Something that can be painted on any device.
struct Picture {
    QSize size;
    std::function<void(QPainter &)> paint;
    /// How many pixels a PNG gets for each unit of `size`.
    qreal sharpness = 2;
};

/// Fails unless the extension is png, svg or pdf.
Result<> checkPicturePath(const QString &path);

/// Writes the format that the extension names. A failure leaves an existing file as it was.
Result<> savePicture(const Picture &picture, const QString &path);

} // namespace lab
