#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace lab::test {

class MazeCommandsTest : public QObject {
    Q_OBJECT

    /// Standard output, or standard error if the input was refused.
    QByteArray solveMaze(const QString &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(PUZZLELAB_BINARY_DIR "/bin/puzzlelab",
                      QProcess::splitCommand("solve maze --language en " + arguments));
        process.waitForFinished(120'000);
        return process.exitCode() == 2 ? "refused: " + process.readAllStandardError()
                                       : process.readAllStandardOutput();
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase()
    {
        putFile(folder_.filePath("yard.map"), "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n...\r\n..T\r\n");
        putFile(
            folder_.filePath("yard.scen"),
            "version 1\n0\tmaps/yard.map\t3\t2\t0\t0\t1\t1\t1.41421\n0\tmaps/yard.map\t3\t2\t1\t1\t2\t0\t2\n");
    }

    void severalGoalsAddUp()
    {
        const QJsonDocument answer =
            QJsonDocument::fromJson(solveMaze("--rows .S.. --to 0,0 --to 3,0 --task all --format json"));
        QCOMPARE(answer["moves"].toArray(), QJsonArray({"0,0", "1,0", "2,0", "3,0"}));
        QVERIFY(answer["optimal"].toBool());
    }

    void scenariosAreAnsweredInTurn()
    {
        for (const QString options : {"", "--file yard.map --algorithm jps"}) {
            const QJsonDocument answers =
                QJsonDocument::fromJson(solveMaze("--scenarios yard.scen --format json " + options));
            QCOMPARE(answers.array().size(), 2);
            QCOMPARE(answers[0]["value"].toDouble(), 1.414214);
            QCOMPARE(answers[1]["value"].toDouble(), 2);
            QCOMPARE(answers[1]["scenario"].toString(), "1,1 2,0");
        }
    }

    void aTableOfScenariosHasTheirCosts()
    {
        LAB_VERIFY_CONTAINS(solveMaze("--scenarios yard.scen --format csv"),
                            "scenario,status,length,value,solution");
        LAB_VERIFY_CONTAINS(solveMaze("--scenarios yard.scen"), "(1; cost 1.41)");
    }

    void scenariosMustFitTheMaze()
    {
        LAB_VERIFY_CONTAINS(solveMaze("--scenarios yard.scen --rows S.G"), "line 2: This scenario is for");
        LAB_VERIFY_CONTAINS(solveMaze("--scenarios yard.scen --rows ..#/..."), "line 3: 2,0 is a wall");
        LAB_VERIFY_CONTAINS(solveMaze("--scenarios yard.scen --from 0,0"), "cannot be given with");
        LAB_VERIFY_CONTAINS(solveMaze("--file yard.map --generate rooms"), "cannot be given with");
    }

    void anExportOpensAgain()
    {
        QCOMPARE(solveMaze("--generate rooms --size 20x12 --output rooms.map"), "");
        QCOMPARE(solveMaze("--file rooms.map --from 0,0 --to 19,11 --export rows"),
                 solveMaze("--generate rooms --size 20x12 --export rows"));
        QVERIFY(contentOf(folder_.filePath("rooms.map")).contains('@'));
    }
};

const bool mazeCommandsTestAdded = addSuite<MazeCommandsTest>(__FILE__);

} // namespace lab::test

#include "maze_commands_test.moc"
