#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace lab::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Reply {
        int status = -1;
        QString out;
        QString error;

        QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    Reply run(const QString &arguments, const QString &locale = "C.UTF-8") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(PUZZLELAB_BINARY_DIR "/bin/puzzlelab", QProcess::splitCommand(arguments));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// Without the sentences and the times, which may differ.
    static QJsonValue dataIn(const QJsonValue &value)
    {
        QJsonObject fields = value.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            const bool mayDiffer = QStringList{"text", "remark", "seconds"}.contains(field.key());
            *field = mayDiffer ? QJsonValue() : dataIn(*field);
        }
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(dataIn(item));
        if (value.isObject())
            return fields;
        return value.isArray() ? items : value;
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase()
    {
        putFile(folder_.filePath("odd.csv"), "=cmd,<b>&amp;,1\n<b>&amp;,\"%2 \"\"q\"\"\",2\n");
    }

    void theLanguageFollowsTheSystem()
    {
        LAB_VERIFY_CONTAINS(run("--help", "id_ID.UTF-8").out, "Pemakaian:");
        LAB_VERIFY_CONTAINS(run("--help --language en", "id_ID.UTF-8").out, "Usage:");
        LAB_VERIFY_CONTAINS(run("--help", "de_DE.UTF-8").out, "Usage:");
        LAB_VERIFY_CONTAINS(run("solve knight --from", "id_ID.UTF-8").error, "--from memerlukan nilai");
    }

    void jsonIsTheSameInEveryLanguage()
    {
        for (const char *puzzle : {"graph", "knight", "queens", "cube", "tree", "kalah", "chess"}) {
            for (const char *command : {"solve %1", "trace %1", "trace %1 --table"}) {
                const QString arguments = QString(command).arg(puzzle) + " --format json --max-nodes 1500";
                const auto dataFor = [&](const QString &locale) {
                    const QJsonDocument json = run(arguments, locale).json();
                    return dataIn(json.isArray() ? QJsonValue(json.array()) : json.object());
                };
                const QJsonValue english = dataFor("C.UTF-8");
                QVERIFY2(english != QJsonValue(QJsonObject()) && english == dataFor("id_ID.UTF-8"),
                         qPrintable(arguments));
            }
        }
    }

    void solveAsJson()
    {
        const QJsonObject answer =
            run("solve knight --from e6 --to c2 --algorithm bfs --format json").json().object();
        QCOMPARE(answer.keys().join(u' '), "algorithm length moves puzzle stats status value");
        QCOMPARE(answer["moves"].toArray(), (QJsonArray{"d4", "c2"}));
        QCOMPARE(answer["stats"]["expanded"].toInt(), 16);
        QCOMPARE(answer["stats"].toObject().keys().join(u' '),
                 "expanded generated peak_frontier pruned seconds visited");
    }

    void defaultAlgorithms()
    {
        QCOMPARE(run("solve queens --format json").json()["algorithm"], "fast");
        QCOMPARE(run("solve graph --example romania-greedy --format json").json()["value"], 450);
        LAB_VERIFY_CONTAINS(run("trace queens --size 4").out, "Backtracking");
    }

    void countsAbove2To53AreStrings()
    {
        QVERIFY(run("solve knight --size 200 --from a1 --to 200,200 --algorithm dp --format json")
                    .json()["solutions"]
                    .isString());
        QCOMPARE(run("solve knight --from a1 --to h8 --algorithm dp --format json").json()["solutions"], 108);
    }

    void aStoppedSearchSucceeds()
    {
        const Reply reply = run("solve knight --from a1 --to h8 --algorithm bfs --max-nodes 5 --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json()["status"], "stopped");
        QCOMPARE(reply.json()["stats"]["visited"].toInt(), 5);
    }

    void usersTextStaysText()
    {
        const QString graph = " graph --file odd.csv --from =cmd --to \"%2 \"\"\"q\"\"\"\" --algorithm ucs";
        QCOMPARE(run("solve" + graph + " --format json").json()["moves"].toArray(),
                 (QJsonArray{"<b>&amp;", "%2 \"q\""}));
        LAB_VERIFY_CONTAINS(run("solve" + graph).out, "=cmd to %2 \"q\" in 2 moves");
        const Reply table = run("trace" + graph + " --table --format csv");
        LAB_VERIFY_CONTAINS(table.out, "'=cmd");
        LAB_VERIFY_CONTAINS(table.out, "\"%2 \"\"q\"\"\"");

        QCOMPARE(run("render" + graph + " --output odd.svg").status, 0);
        QXmlStreamReader svg(contentOf(folder_.filePath("odd.svg")));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts.append(svg.text().toString());
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains("<b>&amp;"));
    }

    void trace()
    {
        const QJsonArray steps = run("trace knight --format json").json().array();
        QCOMPARE(steps.size(), 115);
        QCOMPARE(steps.first()["event"], "root");
        QCOMPARE(steps.last()["event"], "solved");
        LAB_VERIFY_CONTAINS(run("trace graph --example eight-bfs --table").out, "{4, 5, 6, 7}");
    }

    void compare()
    {
        QMap<QString, int> costs;
        for (const auto row : run("compare graph --example romania --format json").json().array())
            costs.insert(row.toObject()["algorithm"].toString(), row.toObject()["value"].toInt());
        QCOMPARE(costs.value("astar"), 418);
        QCOMPARE(costs.value("greedy"), 450);
    }

    void theExtensionPicksTheFormat()
    {
        QCOMPARE(run("solve knight --output answer.json").out, "");
        QCOMPARE(QJsonDocument::fromJson(contentOf(folder_.filePath("answer.json")))["length"], 2);
    }

    void render_data()
    {
        QTest::addColumn<QString>("view");
        for (const char *view : {"board", "tree", "chart", "window"})
            QTest::newRow(view) << view;
    }

    void render()
    {
        QFETCH(const QString, view);
        for (const auto &[suffix, signature] :
             {std::pair("png", "\x89PNG"), std::pair("svg", "<?xml"), std::pair("pdf", "%PDF")}) {
            const Reply reply = run("render knight --step 23 --view " + view + " --output picture." + suffix);
            QCOMPARE(reply.error, "");
            QCOMPARE(reply.status, 0);
            const QString path = folder_.filePath(QString("picture.") + suffix);
            QVERIFY(contentOf(path).startsWith(signature));
            QVERIFY(QFile::remove(path));
        }
    }

    void theCubesOwnFlags()
    {
        putFile(folder_.filePath("scrambles.txt"), "F\nF R\n");
        const QJsonArray answers = run("solve cube --scrambles scrambles.txt --format json").json().array();
        QCOMPARE(answers.size(), 2);
        QCOMPARE(answers.last()["length"], 2);
        QCOMPARE(run("compare cube --scramble F --algorithm astar --vary heuristic --format json")
                     .json()
                     .array()
                     .size(),
                 4);
        QCOMPARE(run("render cube --view strip --output strip.svg").status, 0);
    }

    void listHelpAndVersion()
    {
        LAB_VERIFY_CONTAINS(run("list").out, "romania-greedy");
        LAB_VERIFY_CONTAINS(run("solve queens --help").out, "--placed");
        QCOMPARE(run("--version").out, "puzzlelab " PUZZLELAB_VERSION "\n");
    }

    void theLanguageChangesTheTextAndNotTheData()
    {
        QVERIFY(run("trace knight --language id").out != run("trace knight --language en").out);
        QCOMPARE(run("solve knight --language id --format json").json()["status"], "solved");
    }

    void badInput_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *arguments, const char *message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("solve knight --from a1 --to z9", "--to: ");
        row("solve knight --size -3 --from a1 --to a1", "--size: \"-3\" is too small");
        row("solve queens --placed \"a1 c3\"", "--placed: The queens on a1 and c3");
        row("solve queens --algorithm quantum", "--algorithm: There is no algorithm \"quantum\"");
        row("solve queens --format xml", "--format: \"xml\"");
        row("solve queens --colour red", "\"--colour\" is not expected");
        row("solve queens --placed a1 c4", "\"c4\" is not expected");
        row("solve queens --size", "--size");
        row("solve queens --language fr", "--language: \"fr\"");
        row("solve queens --output no/such.txt", "no/such.txt");
        row("solve queens --output x.pdf", "\"x.pdf\" is the name of a picture");
        row("solve cube --scrambles odd.csv --scramble F", "--scramble: Give one value or a file");
        row("solve sudoku", "\"sudoku\" is not a puzzle");
        row("solve", "Name a puzzle");
        row("slove queens", "\"slove\" is neither a file nor a command");
        row("solve graph --file nowhere.csv", "--file: nowhere.csv: There is no such file");
        row("solve graph --from A", "--file: There is no graph");
        row("trace queens --algorithm fast", "no steps");
        row("render knight", "--output");
        row("render knight --output a.bmp", "\"a.bmp\"");
        row("render knight --output a.png --step 115", "--step: There is no step 115: the last is 114");
        row("odd.csv", "no display");
    }

    void badInput()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Reply reply = run(arguments);
        LAB_VERIFY_CONTAINS(reply.error, message);
        QCOMPARE(reply.status, 2);
        QCOMPARE(reply.out, "");
    }
};

const bool commandLineTestAdded = addSuite<CommandLineTest>(__FILE__);

} // namespace lab::test

#include "command_line_test.moc"
