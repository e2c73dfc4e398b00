#include "core/classroom/run_code.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/shell/window_host.h"
#include "ui/workspace/lab_files.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace lab::test {

class OwnWorkTest : public QObject {
    Q_OBJECT

    static constexpr auto drawing = "graph { Bogor -- Depok [weight=3]; Depok -- Bekasi }";

    static void draw(Workbench &bench)
    {
        bench.editor().edit(
            *freezeForDrawing(setupOf("graph", {{"dot", drawing}, {"to", "Bekasi"}})->clone()), "draw",
            Reach::WholeBoard);
    }

    static QString saveNew(Driver &lab, const QString &name = "mine.lab")
    {
        QString path = lab.folder.filePath(name);
        lab.expectFileDialog(path);
        lab.press(Qt::Key_S, Qt::ControlModifier);
        return path;
    }

    static void pageThroughLesson(MainWindow &window, const QString &puzzle = "graph")
    {
        window.findChild<QAction *>("lesson-" + puzzle)->trigger();
        QVERIFY(eventually([&] { return window.lessons().guide() != nullptr; }));
        LessonGuide &guide = *window.lessons().guide();
        for (int page = 1; page < guide.pageCount(); ++page)
            guide.turnTo(page);
    }

    static void paste(Driver &lab, const Document &document)
    {
        QApplication::clipboard()->setText(*runCode(document, 3));
        lab.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(eventually(
            [&] { return lab.bench().document().algorithm == document.algorithm && lab.cursor() == 3; }));
    }

    static void openLab(Driver &lab, const QString &path)
    {
        lab.window.files().open(path);
        QVERIFY(eventually([&] { return lab.window.files().path() == path; }));
    }

    static void openLesson(Driver &lab, const QString &path)
    {
        lab.window.files().open(path);
        QVERIFY(eventually([&] { return lab.window.lessons().guide() != nullptr; }));
    }

    /// What the last to save a file has not seen.
    static void changeElsewhere(const QString &path)
    {
        Driver other("knight");
        openLab(other, path);
        other.type("to", "g7");
        other.press(Qt::Key_S, Qt::ControlModifier);
        LAB_VERIFY_CONTAINS(contentOf(path), "g7");
    }

private slots:
    void cleanup() { installLanguage(Language::English); }

    void noShippedLessonChangesASavedLab()
    {
        Driver lab("graph");
        draw(lab.bench());
        lab.settle();
        lab.bench().player().seek(2);
        const QString path = saveNew(lab);
        const QByteArray saved = contentOf(path);
        LAB_VERIFY_CONTAINS(saved, "Depok");
        for (const Puzzle *puzzle : puzzles()) {
            pageThroughLesson(lab.window, puzzle->name);
            QVERIFY(lab.find("copyBanner").isVisible() && !lab.window.isWindowModified());
            lab.find<QAction>("closeLesson").trigger();
            QVERIFY(!lab.find("copyBanner").isVisible() && !lab.window.isWindowModified());
        }
        lab.turnTo("graph");
        QCOMPARE(lab.option("to"), "Bekasi");
        QVERIFY(QFile::remove(path));
        lab.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), saved);
        QCOMPARE(lab.bench().editor().undoStack().undoText(), "draw");
    }

    void savingDuringALessonWritesTheUsersWork_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("720") << QSize(1280, 720);
        QTest::newRow("1080") << QSize(1920, 1080);
    }

    void savingDuringALessonWritesTheUsersWork()
    {
        QFETCH(const QSize, size);
        Driver lab("graph", size);
        draw(lab.bench());
        pageThroughLesson(lab.window);
        lab.settle();
        QVERIFY(lab.window.isWindowModified() && lab.option("to") != "Bekasi");
        const QByteArray saved = contentOf(saveNew(lab));
        QVERIFY(saved.contains("Depok") && !saved.contains("Arad") && !lab.window.isWindowModified());
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "Your own work is saved");
        QCOMPARE(lab.window.size(), size);
        lab.photograph(QString("lesson-copy-") + QTest::currentDataTag());
        lab.click("closeLesson");
        QVERIFY(lab.option("to") == "Bekasi" && !lab.window.isWindowModified());
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(lab.window.isWindowModified());
    }

    void quittingDuringALessonOffersToSaveTheUsersWork()
    {
        Driver lab("graph");
        draw(lab.bench());
        pageThroughLesson(lab.window);
        lab.expectQuestion(QMessageBox::Save);
        lab.expectFileDialog(lab.folder.filePath("kept.lab"));
        QVERIFY(lab.window.close());
        LAB_VERIFY_CONTAINS(contentOf(lab.folder.filePath("kept.lab")), "Depok");
    }

    void theSpareCopyAndAnotherLanguageKeepTheUsersWork()
    {
        const QTemporaryDir folder;
        const WindowHost host({.puzzle = "graph"}, folder.path());
        draw(host.window().currentTab().bench());
        pageThroughLesson(host.window());
        const auto spares = [&] { return QDir(folder.path()).entryInfoList({"*.json"}); };
        QVERIFY(eventually([&] { return !spares().isEmpty(); }));
        LAB_VERIFY_CONTAINS(contentOf(spares().first().filePath()), "Depok");

        const QPointer<MainWindow> english(&host.window());
        english->findChild<QMenu *>("languages")->actions().last()->trigger();
        QVERIFY(eventually([&] { return english.isNull(); }));
        QVERIFY(host.window().isWindowModified());
        host.window().findChild<QAction *>("closeLesson")->trigger();
        LAB_VERIFY_CONTAINS(host.window().currentTab().bench().setup().statement(), "Bekasi");
    }

    void aRunCodeIsACopyUntilItIsKept()
    {
        Driver lab("queens");
        lab.type("size", "9");
        const QString path = saveNew(lab);
        const QByteArray saved = contentOf(path);
        const Document code{setupOf("queens", {{"size", "5"}}), "bitmask"};
        paste(lab, code);
        lab.photograph("run-code-copy");
        lab.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), saved);
        lab.click("backToOwnWork");
        QVERIFY(lab.option("size") == "9" && lab.bench().document().algorithm == "backtracking");

        paste(lab, code);
        lab.click("keepCopy");
        QVERIFY(lab.window.isWindowModified() && !lab.find("copyBanner").isVisible());
        QVERIFY(eventually([&] { return lab.cursor() == 3; }));
        lab.press(Qt::Key_S, Qt::ControlModifier);
        LAB_VERIFY_CONTAINS(contentOf(path), "bitmask");
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(lab.option("size") == "9" && lab.bench().document().algorithm == "backtracking");
    }

    void aRunCodeOnAnUnusedTabIsTheUsersToEdit()
    {
        Driver lab("queens");
        paste(lab, {setupOf("queens", {{"size", "5"}}), "bitmask"});
        QVERIFY(!lab.find("copyBanner").isVisible() && !lab.window.isWindowModified());
        lab.type("size", "11");
        LAB_VERIFY_CONTAINS(contentOf(saveNew(lab)), "\"size\": \"11\"");
    }

    void aChangedCopyIsNotDroppedUnasked()
    {
        Driver lab("queens");
        lab.type("size", "9");
        pageThroughLesson(lab.window, "queens");
        lab.type("size", "11");
        lab.window.lessons().guide()->turnTo(0);
        lab.board().setFocus();
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lab.option("size"), "11");

        lab.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!lab.window.close());
        lab.expectQuestion(QMessageBox::Cancel);
        lab.click("closeLesson");
        QVERIFY(lab.window.lessons().guide() != nullptr);
        lab.expectQuestion(QMessageBox::Yes);
        lab.click("closeLesson");
        QCOMPARE(lab.option("size"), "11");
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lab.option("size"), "9");
    }

    void savingNoticesThatTheFileHasChanged()
    {
        Driver lab("knight");
        const QString path = saveNew(lab);
        changeElsewhere(path);
        const QByteArray theirs = contentOf(path);
        lab.type("to", "h8");
        QTimer::singleShot(0, this, [&] {
            auto *box = static_cast<QMessageBox *>(QApplication::activeModalWidget());
            QVERIFY(box->focusWidget() == box->button(QMessageBox::Save));
            box->grab().save(PUZZLELAB_BINARY_DIR "/screenshots/file-changed.png");
        });
        lab.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!lab.window.files().save());
        QVERIFY(contentOf(path) == theirs && lab.window.isWindowModified());

        lab.expectQuestion(QMessageBox::Yes);
        lab.press(Qt::Key_S, Qt::ControlModifier);
        LAB_VERIFY_CONTAINS(contentOf(path), "h8");
        QCOMPARE(contentOf(lab.folder.filePath("mine (2).lab")), theirs);

        changeElsewhere(path);
        lab.expectQuestion(QMessageBox::Save);
        LAB_VERIFY_CONTAINS(contentOf(saveNew(lab, "other.lab")), "h8");
        LAB_VERIFY_CONTAINS(contentOf(path), "g7");
        LAB_VERIFY_CONTAINS(lab.window.windowTitle(), "other.lab");
    }

    void aFileThatWasOnlyWrittenAgainIsSavedUnasked()
    {
        Driver lab("knight");
        const QString path = saveNew(lab);
        putFile(path, contentOf(path));
        lab.type("to", "h8");
        lab.expectQuestion(QMessageBox::Cancel);
        QVERIFY(lab.window.files().save());
    }

    void aLessonThatWasEditedElsewhereIsNoticedToo()
    {
        Driver lab("knight");
        const QString path = lab.folder.filePath("mine.lesson");
        putFile(path, contentOf(dataFile("version-1.lesson")));
        openLesson(lab, path);
        lab.pick("lessonEdit", "pageLater");
        const QByteArray theirs = contentOf(path) + "\nA line from an editor.\n";
        putFile(path, theirs);
        lab.expectQuestion(QMessageBox::Yes);
        lab.pick("lessonEdit", "saveLesson");
        QCOMPARE(contentOf(lab.folder.filePath("mine (2).lesson")), theirs);
        QVERIFY(contentOf(path) != theirs && !lab.text("lessonTitle").contains("Not saved"));
    }

    void openingTheSameFileShowsWhatWasJustSaved()
    {
        Driver lab("knight");
        const QString path = saveNew(lab);
        lab.type("to", "h8");
        lab.expectQuestion(QMessageBox::Save);
        lab.window.files().open(path);
        QVERIFY(eventually([&] { return lab.bench().editor().undoStack().count() == 0; }));
        QCOMPARE(lab.option("to"), "h8");
    }

    void aFileInAnotherEncodingGetsThatCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray lesson =
            "Puzzle Lab lesson 1\ntitle: Caf\xE9\n\n@page\npuzzle: graph\ndot: graph { Caf\xE9 }\n";
        const QByteArray labFile =
            "{\"format\": \"puzzlelab\", \"version\": 1, \"tabs\": [{\"puzzle\": \"graph\", "
            "\"options\": {\"dot\": \"graph { Caf\xE9 }\"}}]}";
        QTest::newRow("lesson") << "a.lesson" << lesson;
        QTest::newRow("lesson by its first words") << "a.txt" << lesson;
        QTest::newRow("lab") << "a.lab" << labFile;
    }

    void aFileInAnotherEncodingGetsThatCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        const Driver lab("graph");
        putFile(lab.folder.filePath(name), content);
        auto answer = QDialogButtonBox::Cancel;
        QTimer reader;
        connect(&reader, &QTimer::timeout, [&] {
            if (const QWidget *prompt = QApplication::activeModalWidget();
                prompt != nullptr && prompt->objectName() == "encodingPrompt")
                prompt->findChild<QDialogButtonBox *>()->button(answer)->click();
        });
        reader.start(5);
        lab.window.files().open(lab.folder.filePath(name));
        LAB_VERIFY_CONTAINS(lab.takeMessage(), "UTF-8");
        answer = QDialogButtonBox::Open;
        lab.window.files().open(lab.folder.filePath(name));
        QVERIFY(eventually([&] { return lab.option("dot").contains("Café"); }));
    }
};

const bool ownWorkTestAdded = addSuite<OwnWorkTest>(__FILE__);

} // namespace lab::test

#include "own_work_test.moc"
