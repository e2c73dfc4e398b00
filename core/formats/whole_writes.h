#pragma once

#include <QtGlobal>

namespace lab {

/// A file whose writes are whole or fail. Qt reports no error when a disk fills up in the middle of one.
template <class File>
class WholeWrites final : public File {
public:
    using File::File;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace lab
