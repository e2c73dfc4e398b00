#pragma once

#include "core/classroom/exercises/worksheet.h"

#include <QByteArrayList>

#include <span>

namespace lab::test {

/// One of the program's parsers, with what must hold of anything that it accepts.
struct Reader {
    const char *name;
    /// Empty unless a promise is broken, such as that what was read can be saved and read again.
    QString (*faultWith)(const QString &text);
};

std::span<const Reader> readers();

/// Decodes the bytes as a file's, and gives them to the reader.
QString faultIn(const Reader &reader, const QByteArray &bytes);

/// Good inputs to start from, and then the findings in tests/data/findings.
QByteArrayList seedsOf(const Reader &reader);

/// A small worksheet for each puzzle.
const std::vector<exercises::Worksheet> &sampleWorksheets();

} // namespace lab::test
