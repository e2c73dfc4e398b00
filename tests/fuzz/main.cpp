// READER=pgn fuzz_reader CORPUS_FOLDER [libFuzzer's flags]

#include "tests/fuzz/readers.h"

#include <QDir>

#include <cstdio>

namespace {

const lab::test::Reader &chosenReader()
{
    static const lab::test::Reader chosen = [] {
        QByteArrayList names;
        for (const lab::test::Reader &reader : lab::test::readers()) {
            if (qgetenv("READER") == reader.name)
                return reader;
            names.append(reader.name);
        }
        qFatal("Set READER to one of: %s", names.join(' ').constData());
    }();
    return chosen;
}

} // namespace

/// Puts the seeds into the corpus folder, which is the first argument.
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    const QByteArrayList seeds = lab::test::seedsOf(chosenReader());
    const QFileInfo corpus(*count > 1 ? (*arguments)[1] : "");
    for (qsizetype index = 0; corpus.isDir() && index < seeds.size(); ++index) {
        if (QFile file(corpus.filePath() + "/seed-" + QString::number(index));
            file.open(QIODevice::WriteOnly))
            file.write(seeds[index]);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QString fault = lab::test::faultIn(chosenReader(), {data, static_cast<qsizetype>(size)});
    if (!fault.isEmpty())
        qFatal("FAULT: %s", qUtf8Printable(fault));
    return 0;
}
