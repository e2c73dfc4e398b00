#include "core/puzzles/chess/engine/network.h"

#include <QResource>
#include <QtEndian>

#include <memory>

namespace lab::chess::fast {

const Network &trainedNetwork()
{
    static const std::unique_ptr<Network> network = [] {
        const QByteArray bytes = QResource(QStringLiteral(":/chess/network.bin")).uncompressedData();
        if (std::cmp_not_equal(bytes.size(), sizeof(Network)))
            qFatal("The chess network was trained for another shape.");
        auto read = std::make_unique<Network>();
        qFromLittleEndian<std::int16_t>(bytes.constData(), bytes.size() / 2, read.get());
        return read;
    }();
    return *network;
}

} // namespace lab::chess::fast
