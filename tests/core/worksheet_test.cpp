#include "core/classroom/exercises/answer_sheet.h"
#include "core/classroom/exercises/grading.h"
#include "core/formats/text_file.h"
#include "core/puzzles/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <set>

namespace lab::test {

class WorksheetTest : public QObject {
    Q_OBJECT

    using Part = exercises::Part;
    using Kind = exercises::Mark::Kind;
    using Worksheet = exercises::Worksheet;
    using Grades = exercises::Grades;
    using TieRule = exercises::TieRule;

    static Worksheet made(const QString &puzzle, int students, const QString &algorithm = {})
    {
        exercises::WorksheetOrder order{findPuzzle(puzzle), algorithm, 7, {}};
        for (int student = 1; student <= students; ++student)
            order.students.push_back(
                {"00" + QString::number(student), "Student " + QString::number(student)});
        return exercises::makeWorksheet(order).value();
    }

    static Grades graded(const Worksheet &posed, const Worksheet &answered, TieRule ties = TieRule::Any)
    {
        const QString sheet =
            decodeText(answerSheetCsv(answered, exercises::SheetFilling::Key).toUtf8()).value();
        return gradeSheet(posed, sheet, ties).value();
    }

    static exercises::Mark markOf(const Job &job, Part part, const QString &text,
                                  const QString &solution = {})
    {
        exercises::Answers answers;
        answers[Part::Solution] = solution;
        answers[part] = text;
        return markPart(part, job, answers, TieRule::Any);
    }

    static QString listed(const QString &text)
    {
        const Result<std::vector<exercises::Student>> students = exercises::parseClassList(text);
        QStringList lines;
        for (const exercises::Student &student : students.value_or(std::vector<exercises::Student>()))
            lines.append(student.id + u'|' + student.name);
        return students ? lines.join(u'/') : errorOf(students);
    }

private slots:
    void rulesAndDecimalIdsInAClassList()
    {
        QCOMPARE(listed("NIM,Nama\n-,\n13500.0,Siti\n１３５０１,Budi\n21.11.0,Eka"),
                 "13500|Siti/13501|Budi/21.11.0|Eka");
        QCOMPARE(listed("Siti\n-----\nBudi"), "|Siti/|Budi");
    }

    void twoHundredStudents()
    {
        const Worksheet worksheet = made("graph", 200);
        std::set<QString> graphs;
        std::set<qsizetype> lengths;
        Worksheet planted = worksheet;
        std::vector<std::size_t> places;
        for (exercises::Exercise &exercise : planted.exercises) {
            graphs.insert(exercise.options.front().value);
            QStringList order = exercise.key[Part::Order].split(", ");
            lengths.insert(order.size());
            // No node is visited twice under a consistent estimate, whichever way ties go.
            const qsizetype place = 1 + (std::ssize(places) % (order.size() - 1));
            order[place] = order[place - 1];
            exercise.key[Part::Order] = order.join(" -> ");
            places.push_back(toSize(place) + 1);
        }
        QCOMPARE(graphs.size(), 200U);
        QVERIFY(*lengths.rbegin() - *lengths.begin() <= 2);
        QCOMPARE(graded(worksheet, worksheet).summary(), "200 marked. With full marks: 200.");
        const Grades grades = graded(worksheet, planted);
        for (std::size_t student = 0; student < places.size(); ++student) {
            QCOMPARE(grades.grades[student].points(), 2);
            QCOMPARE(grades.grades[student].marks.front().item, places[student]);
        }
    }

    void everyPuzzleAndAlgorithmSurvivesItsFile()
    {
        const QTemporaryDir folder;
        for (const Puzzle *puzzle : puzzles()) {
            for (const QString &algorithm : exercises::exerciseKindOf(*puzzle).algorithms) {
                const Worksheet worksheet = made(puzzle->name, 2, algorithm);
                putFile(folder.filePath("w.json"), worksheetJson(worksheet));
                const Worksheet opened = exercises::readWorksheetFile(folder.filePath("w.json")).value();
                QCOMPARE(worksheetJson(opened), worksheetJson(worksheet));
                QCOMPARE(graded(opened, worksheet, TieRule::AsStated).summary(),
                         "2 marked. With full marks: 2.");
                Worksheet copied = worksheet;
                copied.exercises[0].key = worksheet.exercises[1].key;
                QVERIFY2(graded(opened, copied).grades[0].points().value_or(0) < std::ssize(worksheet.parts),
                         qPrintable(algorithm));
            }
        }
    }

    // A code is a digest of the instances, so this fails on a machine that draws others.
    void aSeedMeansTheSameEverywhere()
    {
        QStringList codes;
        for (const Puzzle *puzzle : puzzles())
            codes.append(made(puzzle->name, 3).exercises.front().code);
        QCOMPARE(codes.join(u' '), "QHWN-1 JRGP-1 CCFC-1 DTFM-1 ZCHL-1 DPLN-1 PRZV-1");
    }

    void anyCorrectSolutionCounts()
    {
        const SetupPtr diamond = setupOf(
            "graph",
            {{"dot",
              "graph {S--A[weight=1]; S--B[weight=2]; S--C[weight=5]; A--G[weight=2]; B--G[weight=1]; C--G[weight=1]}"},
             {"to", "G"}});
        const Job ucs = jobOf(diamond, "ucs");
        QCOMPARE(markOf(ucs, Part::Solution, "b - g").kind, Kind::Right);
        QCOMPARE(markOf(ucs, Part::Solution, "S C G").note, "It costs 6, and the cheapest path costs 3.");
        QCOMPARE(markOf(ucs, Part::Solution, "S A B G").item, 3U);
        QCOMPARE(markOf(ucs, Part::Solution, "S A").kind, Kind::Wrong);
        QCOMPARE(markOf(ucs, Part::Value, "6", "S C G").kind, Kind::Wrong);
        QCOMPARE(markOf(jobOf(diamond, "bfs"), Part::Value, "6", "S C G").kind, Kind::Right);
        QCOMPARE(markOf(jobOf(diamond, "bfs"), Part::Order, "S C B A G").kind, Kind::Right);
        QCOMPARE(markPart(Part::Order, jobOf(diamond, "bfs"), {{"S C B A G"}}, TieRule::AsStated).item, 2U);

        const Job queens = jobOf(setupOf("queens", {{"placed", "a1"}}), "backtracking");
        for (const char *text : {"f2 h3 c4 g5 d6 b7 e8", "1 7 4 6 8 2 5 3", "17.582.463"})
            QCOMPARE(markOf(queens, Part::Solution, text).kind, Kind::Right);
        QCOMPARE(markOf(queens, Part::Solution, "f2 h3 g4").item, 3U);
        QCOMPARE(markOf(queens, Part::Solution, "f2 h3").kind, Kind::Wrong);

        const Job cube =
            jobOf(setupOf("cube", {{"scramble", "F2 R"}, {"goal", "fixed"}, {"metric", "half"}}), "fast");
        QCOMPARE(markOf(cube, Part::Solution, "r’, F' F'").kind, Kind::Right);
        QCOMPARE(markOf(cube, Part::Solution, "R' F").item, 2U);

        // Alpha-beta sees C and D alike, as "at most 3". Only C is as good as B.
        const Job tree = jobOf(setupOf("tree", {{"tree", "[[3,5],[3,4],[3,1]]"}}), "alpha-beta");
        for (const char *text : {"B", "c", "2,0", "A -> C"})
            QCOMPARE(markOf(tree, Part::Solution, text).kind, Kind::Right);
        LAB_VERIFY_CONTAINS(markOf(tree, Part::Solution, "D").note, "is worth 1, and the best move 3");
    }

    void readsNumbersAsSpreadsheetsLeaveThem()
    {
        for (const char *text :
             {"12", "12,0", "12.00", "1.2E+01", "+12", "cost = 12", "5 + 7 = 12", "12/01/1900", "1900-01-12"})
            QCOMPARE(exercises::numberInCell(text), 12.0);
        QCOMPARE(exercises::numberInCell("−2,5"), -2.5);
        const Job tree = jobOf(setupOf("tree", {{"tree", "[[3,5],[2,4]]"}}), "minimax");
        for (const char *text : {"3 or 4", "03-Jan", "1/2/2003", "#NAME?", "three"}) {
            QCOMPARE(markOf(tree, Part::Value, text).kind, Kind::Unreadable);
            QCOMPARE(markOf(tree, Part::Order, text).kind, Kind::Unreadable);
        }
    }

    void readsClassLists()
    {
        QCOMPARE(listed("Daftar Nama Mahasiswa\n\nNo;Nama;NIM\n1;Siti;007\n2;Siti;008\nJumlah;2\n"),
                 "007|Siti/008|Siti");
        QCOMPARE(listed("#,First name,Last name,ID number\n1,Ann,\"O\"\"Neil\",'01\n"), "01|Ann O\"Neil");
        QCOMPARE(listed("name\n% x\n# 1\n'=a\nLee, Kim\n"), "|% x/|# 1/|=a/|Lee, Kim");
        QCOMPARE(listed("1. Siti\n2. Lee, Kim\n"), "|Siti/|Lee, Kim");
        QCOMPARE(listed("007 Siti Aminah\n008;\"Lee, Kim\"\nBudi,009"),
                 "007|Siti Aminah/008|Lee, Kim/009|Budi");
        LAB_VERIFY_CONTAINS(listed("id,name\n7,A\n7,B\n"), "line 3");
        LAB_VERIFY_CONTAINS(listed("id,name\n1.35E+11,A\n"), "rounded");
        LAB_VERIFY_CONTAINS(listed("id,name\n"), "no student");
        LAB_VERIFY_CONTAINS(listed(QString("Siti\n").repeated(1001)), "the limit is 1000");
    }

    void readsASheetAsItIsSaved()
    {
        const Worksheet worksheet = made("kalah", 3);
        QString sheet = "Week 3;;;\r\nValue;Remark;Order;NIM;Solution\r\n";
        for (const exercises::Exercise &exercise : worksheet.exercises | std::views::reverse) {
            sheet += fill(QStringLiteral("'%1,0;“café”;\"%2\";%3;%4,00\r\n"), exercise.key[Part::Value],
                          QString(exercise.key[Part::Order]).replace(", ", "\n"), exercise.student.id.toInt(),
                          exercise.key[Part::Solution]);
        }
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(sheet);
        const QByteArray narrow = QString(sheet).replace(u'“', u'\x93').replace(u'”', u'\x94').toLatin1();
        for (const QByteArray &bytes : {wide, narrow})
            QCOMPARE(gradeSheet(worksheet, decodeText(bytes).value(), TieRule::AsStated)->summary(),
                     "3 marked. With full marks: 3.");
        LAB_VERIFY_CONTAINS(errorOf(gradeSheet(worksheet, "id,order,value\n1,a,2\n", TieRule::Any)),
                            "lacks the column");
        LAB_VERIFY_CONTAINS(
            errorOf(gradeSheet(worksheet, "sheet,order,solution,value\nBBBB-1,a,1,2\n", TieRule::Any)),
            "No row belongs");
    }

    void marksAStoredWorksheetAndTellsItsRowsApart()
    {
        const Grades grades =
            exercises::gradeFiles({dataFile("version-1-answers.csv"), dataFile("version-1-worksheet.json")})
                .value();
        QStringList standings;
        for (const exercises::Grade &grade : grades.grades)
            standings.append(standingText(grade.standing) + u' ' + grades.markText(grade));
        QCOMPARE(standings.join(", "),
                 "marked 3/3, marked 2/3, unreadable ?, blank 0/3, missing ?, duplicate ?, unknown ?");
        LAB_VERIFY_CONTAINS(gradesReport(grades, TextFormat::Csv), ",'=Budi,unreadable,,3,");

        const QTemporaryDir folder;
        const auto errorWith = [&](const char *before, const char *after) {
            putFile(folder.filePath("worksheet.json"),
                    contentOf(dataFile("version-1-worksheet.json")).replace(before, after));
            return errorOf(exercises::gradeFiles({dataFile("version-1-answers.csv"), folder.path()}));
        };
        LAB_VERIFY_CONTAINS(errorWith("\"version\": 1", "\"version\": 2"), "newer");
        LAB_VERIFY_CONTAINS(errorWith("\"dot\"", "\"file\""), "no option");
        LAB_VERIFY_CONTAINS(errorWith("\"astar\"", "\"bfs\""), "does not fit");
        LAB_VERIFY_CONTAINS(errorWith("]", ""), "damaged");
    }
};

const bool worksheetTestAdded = addSuite<WorksheetTest>(__FILE__);

} // namespace lab::test

#include "worksheet_test.moc"
