#include "core/classroom/run_code.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace lab::test {

class RunCodeCommandTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(PUZZLELAB_BINARY_DIR "/bin/puzzlelab", arguments + QStringList{"--language", "en"});
        process.waitForFinished(120'000);
        return process.readAll();
    }

private slots:
    void commandsStartFromACode()
    {
        const QString code = *runCode({setupOf("knight", {{"from", "e6"}, {"to", "c2"}}), "dfs"}, 3);
        LAB_VERIFY_CONTAINS(outputOf({"solve", "knight", "--code", code}), "e6 to c2 in 22 moves");
        LAB_VERIFY_CONTAINS(outputOf({"solve", "knight", "--code", code, "--to", "f4"}),
                            "e6 to f4 in 1 move");
        LAB_VERIFY_CONTAINS(outputOf({"solve", "queens", "--code", code}),
                            "--code: This run code is for \"knight\"");
        LAB_VERIFY_CONTAINS(outputOf({"solve", "knight", "--code", code, "--example", "wall"}),
                            "--example: It cannot be given with --code");
        LAB_VERIFY_CONTAINS(outputOf({code.chopped(1)}), "cut short or mistyped");
    }
};

const bool runCodeCommandTestAdded = addSuite<RunCodeCommandTest>(__FILE__);

} // namespace lab::test

#include "run_code_command_test.moc"
