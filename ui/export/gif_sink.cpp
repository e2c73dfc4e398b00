#include "core/base/text.h"
#include "ui/export/frame_sink.h"
#include "ui/export/gif_palette.h"
#include "ui/paint/marker.h"
#include "ui/paint/theme.h"

#include <cgif.h>

namespace lab {
namespace {

/// Added to the last frame, so that the result can be read before the animation starts over.
constexpr std::chrono::milliseconds finalPause{3000};

class GifSink final : public FrameSink {
public:
    GifSink(const QString &path, std::chrono::milliseconds pace) : pace_(pace), draft_(path) {}

    std::size_t samplesWanted() const override { return 10; }

    Chore sample(const Picture &frame) override
    {
        // A mark may show in none of the samples.
        for (const QColor &colour :
             {theme().paper, theme().ink, theme().muted, theme().accent, theme().waiting, theme().visited,
              theme().current, theme().solution, theme().pruned, theme().backward, fillOf(Marker::Waiting),
              fillOf(Marker::OnStack)})
            chooser_.insistOn(colour.rgb());
        return [this, image = imageOf(frame)](const StopFlag & /*stop*/) {
            chooser_.count(image);
            return Result<>();
        };
    }

    Chore add(const Picture &frame, bool isLast) override
    {
        return [this, image = imageOf(frame), time = isLast ? pace_ + finalPause : pace_](
                   const StopFlag & /*stop*/) { return encode(image, time); };
    }

    Chore finish() override
    {
        return [this](const StopFlag &stop) -> Result<> {
            if (cgif_close(gif_.release()) != CGIF_OK)
                return encodingFailed();
            return draft_.publish(stop);
        };
    }

private:
    struct Closer {
        void operator()(CGIF *gif) const { cgif_close(gif); }
    };

    /// The encoder writes to memory, so nothing else can go wrong.
    static tl::unexpected<Error> encodingFailed()
    {
        return failure(Text::tr("There is not enough memory for this input."));
    }

    static int writeBytes(void *device, const std::uint8_t *bytes, std::size_t count)
    {
        const auto size = static_cast<qint64>(count);
        return static_cast<QIODevice *>(device)->write(reinterpret_cast<const char *>(bytes), size) == size
                   ? 0
                   : -1;
    }

    /// One palette for all frames lets each be stored as its difference from the one before.
    void begin(QSize size)
    {
        mapper_ = PaletteMapper(chooser_.choose());
        std::vector<std::uint8_t> table;
        for (const QRgb colour : mapper_.colours()) {
            for (const int part : {qRed(colour), qGreen(colour), qBlue(colour)})
                table.push_back(static_cast<std::uint8_t>(part));
        }
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(mapper_.colours().size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pWriteFn = writeBytes;
        config.pContext = &draft_.device();
        gif_.reset(cgif_newgif(&config));
    }

    Result<> encode(const QImage &image, std::chrono::milliseconds time)
    {
        if (!gif_)
            begin(image.size());
        std::vector<std::uint8_t> indices = mapper_.indicesOf(image);
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(time.count() / 10);
        if (!gif_ || indices.empty() || cgif_addframe(gif_.get(), &frame) != CGIF_OK)
            return encodingFailed();
        return draft_.spill();
    }

    std::chrono::milliseconds pace_;
    PaletteChooser chooser_;
    PaletteMapper mapper_;
    DraftFile draft_;
    /// After the draft, which closing it writes to.
    std::unique_ptr<CGIF, Closer> gif_;
};

} // namespace

FrameSinkPtr openGif(const QString &path, std::chrono::milliseconds pace)
{
    return std::make_unique<GifSink>(path, pace);
}

} // namespace lab
