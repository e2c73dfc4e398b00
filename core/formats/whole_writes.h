#pragma once

#include <QFileDevice>

namespace lab {

/// A file whose writes are whole, or fail with the system's reason. Qt reports no error when a disk fills up
/// in the middle of a write, and forgets an error at the next one.
template <class File>
class WholeWrites final : public File {
public:
    using File::File;
    using File::open;

    /// Qt's buffer would go to the disk by another way.
    bool open(QIODevice::OpenMode mode) override
    {
        failure_.clear();
        return File::open(mode | QIODevice::Unbuffered);
    }

    /// Why a write has failed; empty if none has.
    const QString &failure() const { return failure_; }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size && failure_.isEmpty();) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                failure_ = this->errorString();
            done += written;
        }
        if (failure_.isEmpty())
            return size;
        this->setErrorString(failure_);
        return -1;
    }

private:
    QString failure_;
};

} // namespace lab
