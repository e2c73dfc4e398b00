#pragma once

#include "core/base/result.h"
#include "core/formats/encoding.h"

#include <QByteArray>
#include <QIODevice>

#include <functional>

namespace lab {

inline constexpr qint64 largestFileMegabytes = 64;

/// Composed Unicode with "\n" alone at the ends of lines. Fails if the bytes are not in that encoding.
Result<QString> decodeText(const QByteArray &bytes, const Encoding &encoding = {});

/// Reads and decodes a file. An error names the file.
Result<QString> readTextFile(const QString &path, const Encoding &encoding = {});

/// Puts the name of the file before a message about its content.
Error inFile(const QString &path, const Error &error);

/// Puts the line's number before a message about it.
tl::unexpected<Error> failureAt(int line, const QString &message);

/// A reason that the system has given, in the user's language if it is one of the usual ones.
QString systemReason(const QString &english);

/// The path is empty where the caller does not know it.
tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason);
tl::unexpected<Error> cannotWrite(const QString &path, const QIODevice &device);
tl::unexpected<Error> exportStopped();

/// Whether writeFile could begin. Leaves nothing behind.
Result<> checkWritable(const QString &path);

/// Replaces the file only if `write` succeeds and all of it reaches the disk.
Result<> writeFile(const QString &path, const std::function<Result<>(QIODevice &)> &write);
Result<> writeTextFile(const QString &path, const QString &text);

} // namespace lab
