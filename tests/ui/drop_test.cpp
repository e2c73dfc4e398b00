#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/classroom/presenting/lesson_desk.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

namespace lab::test {

class DropTest : public QObject {
    Q_OBJECT

    /// Through the window, which finds the widget that takes it. Returns whether one did.
    static bool drop(QWidget &over, const QList<QUrl> &urls)
    {
        QMimeData data;
        data.setUrls(urls);
        const QPoint point = over.mapTo(over.window(), over.rect().center());
        const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent enter(point, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent release(point, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(over.window()->windowHandle(), &enter);
        if (!enter.isAccepted())
            return false;
        QApplication::sendEvent(over.window()->windowHandle(), &release);
        return release.isAccepted() && release.dropAction() == Qt::CopyAction;
    }

    static QUrl fileWith(const Driver &lab, const QString &name, const QByteArray &content)
    {
        putFile(lab.folder.filePath(name), content);
        return QUrl::fromLocalFile(lab.folder.filePath(name));
    }

private slots:
    void aFileOpensInItsTabWhereverItIsDropped_data()
    {
        QTest::addColumn<QString>("over");
        for (const char *over : {"board", "from", "chart", "sentence"})
            QTest::newRow(over) << over;
    }

    void aFileOpensInItsTabWhereverItIsDropped()
    {
        QFETCH(const QString, over);
        const Driver lab("knight");
        QVERIFY(drop(lab.find(over), {fileWith(lab, "jalan raya #1.CSV", "Bandung,Bogor,3\n")}));
        QVERIFY(eventually([&] {
            return lab.window.currentTab().objectName() == "graph" && lab.option("from") == "Bandung";
        }));
    }

    void theTabInFrontTakesWhatSeveralCouldRead()
    {
        const Driver lab("tree");
        QVERIFY(drop(lab.board(), {fileWith(lab, "tree.txt", "{{1 2} {3 41}}")}));
        QVERIFY(eventually([&] { return lab.option("tree").contains("41"); }));
    }

    void aLessonOpens()
    {
        const Driver lab("tree");
        QVERIFY(drop(lab.board(), {fileWith(lab, "a.lesson", contentOf(":/lessons/id/knight.lesson"))}));
        QVERIFY(eventually([&] { return lab.window.lessons().guide() != nullptr; }));
    }

    void addressesAndHeapsAreRefused()
    {
        const Driver lab("graph");
        QVERIFY(!drop(lab.board(), {QUrl("https://example.invalid/a.lab")}));
        QVERIFY(drop(lab.board(), {fileWith(lab, "a.csv", "A,B"), fileWith(lab, "b.csv", "C,D")}));
        LAB_VERIFY_CONTAINS(lab.takeMessage(), "one file at a time");
    }

    void aClassListIsDroppedOnItsField()
    {
        const Driver lab("graph");
        lab.find<QAction>("makeWorksheets").trigger();
        auto &field = lab.find<QLineEdit>("classList");
        const QUrl list = fileWith(lab, "kelas a.csv", "NIM\n1");
        QVERIFY(drop(field, {list}));
        QVERIFY(eventually([&] { return field.text() == QDir::toNativeSeparators(list.toLocalFile()); }));
    }
};

const bool dropTestAdded = addSuite<DropTest>(__FILE__);

} // namespace lab::test

#include "drop_test.moc"
