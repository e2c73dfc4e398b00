#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <array>

#ifdef Q_OS_UNIX
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace lab::test {

class BatchTest : public QObject {
    Q_OBJECT

    void start(QProcess &process, const QString &arguments) const
    {
        process.setWorkingDirectory(folder_.path());
        process.start(PUZZLELAB_BINARY_DIR "/bin/puzzlelab",
                      QProcess::splitCommand("solve cube --language en --scrambles list.txt " + arguments));
    }

    QTemporaryDir folder_;

private slots:
    void theListIsNeverReplaced()
    {
        putFile(folder_.filePath("list.txt"), "F R\n");
        QProcess process;
        start(process, "--output ./list.txt");
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(contentOf(folder_.filePath("list.txt")), "F R\n");
    }

    void anInterruptGivesTheAnswersSoFar()
    {
#ifdef Q_OS_UNIX
        // Progress is shown only on a terminal.
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        const auto closer = qScopeGuard([&] { close(terminal); });
        QVERIFY(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        QByteArray shown;
        const auto shows = [&](const char *text) {
            return eventually([&] {
                std::array<char, 4096> bytes{};
                shown.append(bytes.data(),
                             std::max<qsizetype>(0, read(terminal, bytes.data(), bytes.size())));
                return shown.contains(text);
            });
        };

        // A blind search would take days over the third.
        putFile(folder_.filePath("list.txt"),
                "F\nF R\nL F2 L2 B2 D' L' R' F2 B2 L2 D' B L' B2 L' D2 R U2 R U2 R' D2 F' B F\nU\n");
        QProcess process;
        process.setStandardErrorFile(ptsname(terminal));
        start(process, "--goal fixed --algorithm iddfs --max-nodes 1000000000000 --format json");
        QVERIFY2(shows("\r3 of 4"), shown.constData());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY2(shows("Stopped after 2 of 4."), shown.constData());
        QVERIFY(process.state() == QProcess::NotRunning || process.waitForFinished(120'000));
        QCOMPARE(QJsonDocument::fromJson(process.readAllStandardOutput()).array().size(), 2);
#else
        QSKIP("This needs a Unix terminal.");
#endif
    }
};

const bool batchTestAdded = addSuite<BatchTest>(__FILE__);

} // namespace lab::test

#include "batch_test.moc"
