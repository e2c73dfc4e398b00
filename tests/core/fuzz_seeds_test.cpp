#include "tests/fuzz/readers.h"
#include "tests/support/suite.h"

namespace lab::test {

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedAndFindingPasses()
    {
        for (const Reader &reader : readers()) {
            const QByteArrayList seeds = seedsOf(reader);
            QVERIFY(!seeds.isEmpty());
            for (const QByteArray &seed : seeds) {
                const QString fault = faultIn(reader, seed);
                QVERIFY2(fault.isEmpty(), qPrintable(reader.name + (": " + fault)));
            }
        }
    }
};

const bool fuzzSeedsTestAdded = addSuite<FuzzSeedsTest>(__FILE__);

} // namespace lab::test

#include "fuzz_seeds_test.moc"
