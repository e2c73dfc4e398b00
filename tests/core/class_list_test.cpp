#include "core/base/random.h"
#include "core/classroom/exercises/class_list.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::test {

class ClassListTest : public QObject {
    Q_OBJECT

    static QString listed(const QString &text)
    {
        const Result<std::vector<exercises::Student>> students = exercises::parseClassList(text);
        QStringList lines;
        for (const exercises::Student &student : students.value_or(std::vector<exercises::Student>()))
            lines.append(student.id + u'|' + student.name);
        return students ? lines.join(u'/') : "error: " + errorOf(students);
    }

    static void addLists(const QString &expected, const QStringList &texts)
    {
        for (const QString &text : texts)
            QTest::newRow(qPrintable(QString(text).replace(u'\n', u'/'))) << text << expected;
    }

private slots:
    void readsEachStudentOnce_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addLists(
            "13520001|Siti/13520002|Sum",
            {"Nama,NIM\nSiti,13520001\nSum,13520002\n",
             "Daftar Nama Mahasiswa\nTahun;2024\n\nNo;Nama;NIM\n1;Siti;13520001\n2;Sum;13520002\n3;;\nJumlah;2\n",
             "NIM,Nama Dosen Wali,Nama Mhs\n13520001,Pak Eko,Siti\n13520002,Pak Eko,Sum\n",
             "Course ID,Adviser name,Student ID,Student\nIF1,Eko,13520001,Siti\nIF1,Eko,13520002,Sum\n",
             "NIM,Nama (dosen),Nama\n13520001,Eko,Siti\n13520002,Eko,Sum\nTotal,2\n",
             "NIM,Nama\n\"13,520,001\",Siti\n-,\n13.520.002,Sum\n",
             "NIM;Nama\n13520001,0;Siti\n# cuti\nnim;nama\n１３５２０００２;Sum\nTotal;\n",
             "No,NIM,Nama,Nilai,\n,,,UTS,UAS\n1,13520001,Siti,70,80\n2,13520002,Sum,60,90\n",
             "| ID | Name |\n|---|---|\n| 13520001 | Siti |\n| 13520002 | Sum |\n",
             "13,520,001 Siti\n\"13,520,002\",Sum\n",
             "IF2211 Strategi Algoritma\n1. 13520001 - Siti\n2. Sum (13520002)\nTotal: 2 mahasiswa\n",
             "Week 3\nSiti 13520001\nSum, 13520002\n"});
        addLists(
            "|Siti/|Lee, Kim/|Sum",
            {"Siti\nLee, Kim\nSum\n", "name\nSiti\nLee, Kim\nSum\n",
             "Students\nName\nSiti\n\"Lee, Kim\"\nSum\n", "Daftar Mahasiswa Kelas A\nSiti\nLee, Kim\nSum\n",
             "Class list\nWeek 3\n\nSiti\nLee, Kim\n\nSum\nTotal 3",
             "# from the office\nSiti\nLee, Kim\nSum\n", "Quiz 2\n1. Siti\n2. Lee, Kim\n3. Sum\n",
             "Lecturer: Eko\n- Siti\n- Lee, Kim\n- Sum\n", "Name,Score\nSiti,1\n\"Lee, Kim\",1\nSum,2\n"});
        addLists("01|Ann O\"Neil", {"#,First name,Last name,ID number\n1,Ann,\"O\"\"Neil\",'01\n"});
        addLists("007|Siti/7|siti/21.11.0|=a", {"id,name\n007,Siti\n7,siti\n21.11.0,'=a\n"});
        addLists("|Student 1/|Student 2", {"Student 1\nStudent 2\n"});
        addLists("007|Siti Aminah/008|Lee, Kim/009|Budi", {"007 Siti Aminah\n008;\"Lee, Kim\"\nBudi,009"});
    }

    void readsEachStudentOnce()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(listed(text), expected);
    }

    void namesWhatIsInDoubt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addLists("could be a title or a student",
                 {"Stima\n\nSiti\nBudi\n", "Siti\n-----\nBudi", "007 Siti\nBudi\nEka\n",
                  "Minggu Tarigan\nSiti\n", "Stima\n007 Siti\n008 Budi\n",
                  "IF2211 Stima\n13520001 Siti\n13520002 Budi\n"});
        addLists("stands above the header", {"007,Siti\nid,name\n008,Budi\n", "Budi\nNama\nSiti\n",
                                             "Kelas A\n1;Budi\nNo;Nama\n2;Siti\n"});
        addLists("more cells than the header", {"NIM,Nama\n13,520,001,Siti\n", "id,name\n7,Lee, Kim\n"});
        addLists("more than an id and a name", {"007,Siti,siti@example.org\n008,Budi,budi@example.org\n"});
        addLists("may not be the student's own name", {"NIM,Nama Dosen Wali\n007,Eko\n"});
        addLists("mean the same", {"Name,Nama\nEko,Siti\n"});
        addLists("looks like a header", {"id,name\n7,Siti\nname,id\nBudi,8\n"});
        addLists("has no student's id or name",
                 {"No,NIM,Nama\n1,007,Siti\n2 008 Budi\n", "NIM;Nama\n007;Siti\nPrinted on Monday\n",
                  "id,name\n7,A\nB,8\n"});
        addLists(
            "line 5: \"Bandung 3 Maret 2025\" has no id",
            {"No,NIM,Nama\n1,135001,Ani\n2,135002,Budi\n,,\n,,Bandung 3 Maret 2025\n,,Dosen Pengampu\n"});
        addLists("line 2: \"Points Possible\" has no id",
                 {"Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\nAni,71,1,ani,A\n"});
        addLists("has no id", {"135001 Ani\n135002 Budi\nDosen Pengampu\n", "id,name\nani,Ani\n,Budi\n",
                               "NIM,Nama\n135001,Ani\nDosen,Eko\n"});
        addLists("line 3", {"id,name\n7,A\n7,B\n"});
        addLists("rounded", {"id,name\n1.35E+11,A\n"});
        addLists("no student", {"id,name\n", ""});
        QTest::newRow("1001") << QString("Siti\n").repeated(1001) << "the limit is 1000";
    }

    void namesWhatIsInDoubt()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QVERIFY2(listed(text).startsWith("error"), qPrintable(listed(text)));
        LAB_VERIFY_CONTAINS(listed(text), expected);
    }

    void aDamagedOrMovedRowIsNeverReadAsIfItWereNotThere()
    {
        const QStringList names{"Siti", "Sum", "Budi Santoso", "Minggu", "Data", "Total", "List", "José"};
        Random random(12);
        for (int trial = 0; trial < 400; ++trial) {
            const QString separator = QStringList{",", ";", "\t"}[random.below(3)];
            const bool hasHeader = random.below(3) > 0;
            QStringList lines;
            for (int student = 0; student < 4; ++student)
                lines.append(QString::number(13520001 + student) + separator +
                             names[random.below(names.size())]);
            QString row = lines.takeAt(random.below(lines.size()));
            if (hasHeader)
                lines.prepend("NIM" + separator + "Nama");
            const QString without = listed(lines.join(u'\n'));
            if (const int damage = random.below(5); damage > 0)
                row.replace(separator,
                            QStringList{" ", "|", separator + separator, separator + u'"'}[damage - 1]);
            lines.insert(random.below(lines.size() + 1), row);
            const QString with = listed(lines.join(u'\n'));
            QVERIFY2(with != without || with.startsWith("error"), qPrintable(lines.join(u'\n')));
        }
    }
};

const bool classListTestAdded = addSuite<ClassListTest>(__FILE__);

} // namespace lab::test

#include "class_list_test.moc"
