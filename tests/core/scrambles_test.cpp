#include "core/base/random.h"
#include "core/formats/column.h"
#include "core/formats/text_file.h"
#include "core/puzzles/cube/notation.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::test {

class ScramblesTest : public QObject {
    Q_OBJECT

    static Result<QStringList> read(const QString &text)
    {
        const auto isScramble = [](const QString &value) { return parseScramble(value).has_value(); };
        const Result<std::vector<ListedValue>> values = readColumn(text, "scramble", 10, isScramble);
        if (!values)
            return failure(values.error());
        QStringList scrambles;
        for (const auto &[line, value] : *values) {
            const Result<std::vector<Turn>> turns = parseScramble(value);
            if (!turns)
                return failureAt(line, turns.error().message);
            scrambles.append(turnNames(*turns));
        }
        return scrambles;
    }

    static QString randomScramble(Random &random)
    {
        std::vector<Turn> turns(2 + random.below(6U));
        for (Turn &turn : turns)
            turn = {static_cast<Face>(random.below(6)), 1 + random.below(3)};
        return turnNames(turns);
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"# week 3\n\nR U2\n// hard\nF' D", "Scrambles: week 3\nScramble 1: R U2\nScramble 2 F' D",
              "Scramble #1\nR U2\n\nScramble #2\nF' D", "#1 R U2\n#2: F' D",
              "Scramble list, week 3\nR U2\nF' D", "Daily drills\nScramble\n\"R U2\",\n,\nF' D",
              "Kelas B;;\nNo.;Time;Scramble;\n1;2,5;R U2;\n;;\n# again\nNo.;Time;Scramble\n2;3;F' D",
              "#,scramble\n# 1,\"R, U2\"\n#2,F' D",
              "| No | Scramble |\n|---|:--|\n| 1 | R U2 |\n| 2 | F' D |"})
            QTest::newRow(QByteArray(text).simplified()) << QString(text);
    }

    void reads()
    {
        QFETCH(const QString, text);
        const Result<QStringList> scrambles = read(text);
        QCOMPARE(scrambles ? scrambles->join(u'|') : errorOf(scrambles), "R U2|F' D");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QString &text, const QString &message) {
            QTest::newRow(name) << text << message;
        };
        row("a labelled fault", "Scramble 1: R U\nScramble 2: R2 Uw", "line 2: \"Uw\"");
        row("a labelled fault first", "Scramble 1: oops what\nScramble 2: R", "line 1: \"oops\"");
        row("a label alone", "Scramble 1:\nScramble 2: R", "line 1: The scramble is missing");
        row("a fault above the heading", "R2 Uw\nscramble\nF", "line 1: \"Uw\"");
        row("a row above the header", "1,R U\nno,scramble\n2,F", "line 1: \"1 R U\" stands above");
        row("an empty cell", "no,scramble,time\n1,,5\n2,F,6", "line 2: The scramble is missing");
        row("a cell that spills", "no,scramble\n1,R,U,F", "line 2: This row has more cells");
        row("a spreadsheet's error", "R U\n#REF!", "line 2");
        row("two columns", "scramble,Scramble\nR,U", "Two columns");
        row("a backup", "{\"session1\":[[[0,5120],\"R U\",\"\",1]],\"scramble\":\"x\"}", "This is JSON");
        row("a backup over lines", "[\n {\n  \"scramble\": \"R U\"\n }\n]", "This is JSON");
        row("nothing", " \n", "is empty");
        row("no data", "# soon\nscramble", "only headings");
        row("too many", QString("R\n").repeated(11), "line 11: There are too many rows");
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        LAB_VERIFY_CONTAINS(errorOf(read(text)), message);
    }

    void aDamagedRowIsNeverReadAsAbsent()
    {
        // The lines above the data, and a row with %1 for its number and %2 for its turns.
        const QList<std::pair<QStringList, QString>> layouts{
            {{}, "%1. %2"},
            {{}, "Scramble %1: %2"},
            {{}, "#%1 %2"},
            {{"Week three", "", "Scramble"}, "%2%1"},
            {{"Week three;;", "No;Scramble;Time"}, "%1;%2;4,5"},
            {{"scramble,no"}, "%2,%1"}};
        const QStringList damage{"",  "w", "Q",   "3",      ",", ";", "\"",
                                 ":", "-", "---", " oops ", "[", "?", "\t"};
        Random random(4);
        int accepted = 0;
        for (int round = 0; round < 1500; ++round) {
            const auto &[head, form] = layouts[round % layouts.size()];
            QStringList lines = head;
            constexpr int rows = 4;
            for (int number = 1; number <= rows; ++number)
                lines.append(form.arg(form.endsWith("%2%1") ? QString() : QString::number(number),
                                      randomScramble(random)));
            QCOMPARE(read(lines.join(u'\n')).value_or(QStringList()).size(), rows);

            const qsizetype hit = head.size() + random.below(rows);
            QString &line = lines[hit];
            // Past the "#" and its digit, whose loss would rightly leave a comment.
            if (random.below(4) > 0)
                line.replace(2 + random.below(line.size() - 1), random.below(3),
                             damage[random.below(damage.size())]);
            if (random.below(2) == 0)
                lines.move(hit, random.below(lines.size()));
            if (const Result<QStringList> scrambles = read(lines.join(u'\n'))) {
                QVERIFY2(scrambles->size() == rows, qPrintable(lines.join(u'\n')));
                ++accepted;
            }
        }
        QVERIFY(accepted > 150);
    }
};

const bool scramblesTestAdded = addSuite<ScramblesTest>(__FILE__);

} // namespace lab::test

#include "scrambles_test.moc"
