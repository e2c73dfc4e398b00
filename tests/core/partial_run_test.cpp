#include "core/io/trace.h"
#include "core/run/partial_run.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace lab::test {

class PartialRunTest : public QObject {
    Q_OBJECT

    /// Far more visits than any test here should need, so that a search that is not stopped still ends.
    static Job longSearch()
    {
        return jobOf(setupOf("queens", {{"size", "40"}, {"max-nodes", "200000"}}), "backtracking");
    }

private slots:
    void aSearchStopsSoonAfterTheStepThatIsWanted()
    {
        const Supervisor caller;
        const RunPtr run = recordThrough(longSearch(), caller, 5);
        QCOMPARE(run->outcome().value_or(Outcome()).stopReason, StopReason::Request);
        QVERIFY(run->timeline().size() > stepsAhead && run->timeline().size() < 4 * stepsAhead);
        QVERIFY(!caller.stop.raised());
    }

    void aShortSearchRunsToItsEnd()
    {
        const RunPtr run = recordThrough(jobOf(setupOf("queens", {}), "backtracking"), {}, 5);
        QCOMPARE(run->outcome().value_or(Outcome()).status, Status::Solved);
    }

    void streamingWritesWhatTheFinishedRunWould()
    {
        const Assignments knight{{"size", "60"}, {"from", "a1"}, {"to", "60,60"}, {"max-nodes", "4000"}};
        for (const Job &job :
             {jobOf(setupOf("knight", knight), "ucs"), jobOf(setupOf("knight", knight), "iddfs"),
              jobOf(setupOf("queens", {{"size", "12"}, {"task", "all"}, {"max-nodes", "1600"}}),
                    "backtracking"),
              jobOf(setupOf("tree", {{"random", "6x4"}}), "minimax")}) {
            const RunPtr run = record(job);
            QBuffer whole;
            QBuffer streamed;
            QVERIFY(whole.open(QIODevice::WriteOnly) && streamed.open(QIODevice::WriteOnly));
            QVERIFY(writeTrace(whole, *run, TextFormat::Text) &&
                    writeStepTable(whole, *run, TextFormat::Json));
            QVERIFY(streamTrace(streamed, job, TextFormat::Text, {}) &&
                    streamStepTable(streamed, job, TextFormat::Json, {}));
            QVERIFY2(run->timeline().size() > stepsAhead, qPrintable(job.key()));
            QVERIFY2(streamed.data() == whole.data(), qPrintable(job.key()));
        }
    }
};

const bool partialRunTestAdded = addSuite<PartialRunTest>(__FILE__);

} // namespace lab::test

#include "partial_run_test.moc"
