#include "ui/export/draft_file.h"

namespace lab {

DraftFile::DraftFile(QString path) : path_(std::move(path))
{
    pending_.open(QIODevice::WriteOnly);
}

Result<> DraftFile::spill()
{
    const QByteArray bytes = std::exchange(pending_.buffer(), {});
    pending_.seek(0);
    if ((spilled_.isOpen() || spilled_.open()) && spilled_.write(bytes) == bytes.size())
        return {};
    return cannotWrite(path_, spilled_);
}

Result<> DraftFile::publish(const StopFlag &stop)
{
    if (Result<> whole = spill(); !whole)
        return whole;
    spilled_.seek(0);
    return writeFile(path_, [&](QIODevice &target) -> Result<> {
        while (!spilled_.atEnd()) {
            if (stop.raised())
                return exportStopped();
            const QByteArray block = spilled_.read(1 << 20);
            if (block.isEmpty())
                return cannotWrite(path_, spilled_);
            if (target.write(block) != block.size())
                return cannotWrite(path_, target);
        }
        return {};
    });
}

} // namespace lab
