#pragma once

#include "core/base/stop_flag.h"
#include "core/formats/text_file.h"
#include "core/formats/whole_writes.h"

#include <QBuffer>
#include <QTemporaryFile>

namespace lab {

/// A large file in the making, kept out of sight until it is whole. An encoder writes to memory, where
/// nothing fails, since it would write on past an error and so lose its cause.
class DraftFile {
public:
    explicit DraftFile(QString path);

    QIODevice &device() { return pending_; }
    /// Moves what has been written to a temporary file.
    Result<> spill();
    /// Replaces the file at the path, wholly or not at all.
    Result<> publish(const StopFlag &stop);

private:
    QString path_;
    QBuffer pending_;
    WholeWrites<QTemporaryFile> spilled_;
};

} // namespace lab
