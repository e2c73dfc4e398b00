#include "ui/paint/picture.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pdf_page.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSvgGenerator>

#include <cmath>

namespace lab {
namespace {

bool paintOn(QPaintDevice &device, const Picture &picture)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    // From the size alone, so that a picture is the same whatever screen it was made on.
    painter.setFont(sizedFont(QGuiApplication::font(), std::clamp(picture.size.width() / 50, 13, 28)));
    picture.paint(painter);
    return painter.end();
}

bool writePng(QIODevice &device, const Picture &picture)
{
    constexpr qreal mostPixels = 40e6;
    const qreal sharpness =
        std::min({picture.sharpness, std::sqrt(mostPixels / picture.size.width() / picture.size.height()),
                  30'000.0 / picture.size.width()});
    QImage image(picture.size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    return paintOn(image, picture) && image.save(&device, "PNG");
}

bool writeSvg(QIODevice &device, const Picture &picture)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setResolution(pictureDpi);
    svg.setSize(picture.size);
    svg.setViewBox(QRect({}, picture.size));
    svg.setTitle("Puzzle Lab");
    return paintOn(svg, picture);
}

bool writePdf(QIODevice &device, const Picture &picture)
{
    QPdfWriter pdf(&device);
    fitPageToPicture(pdf, picture.size);
    return paintOn(pdf, picture);
}

using PictureWriter = bool (*)(QIODevice &, const Picture &);

Result<PictureWriter> writerFor(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "png")
        return writePng;
    if (suffix == "svg")
        return writeSvg;
    if (suffix == "pdf")
        return writePdf;
    return failure(fill(Text::tr("%1 does not end in .png, .svg or .pdf."), quoted(path)), "output");
}

} // namespace

Result<> checkPicturePath(const QString &path)
{
    return writerFor(path).map([](PictureWriter /*writer*/) {});
}

Result<> savePicture(const Picture &picture, const QString &path)
{
    return writerFor(path).and_then([&](PictureWriter write) {
        // In memory first: an encoder prints complaints of its own about a write that fails.
        QBuffer bytes;
        const bool painted = bytes.open(QIODevice::WriteOnly) && write(bytes, picture);
        return writeFile(path, [&](QIODevice &device) -> Result<> {
            if (!painted)
                return failure(Text::tr("There is not enough memory for this input."));
            device.write(bytes.data());
            return {};
        });
    });
}

} // namespace lab
