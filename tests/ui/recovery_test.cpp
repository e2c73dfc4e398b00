#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/shell/window_host.h"
#include "ui/workspace/lab_files.h"
#include "ui/workspace/puzzle_tab.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

namespace lab::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QStringList copiesIn(const QTemporaryDir &folder)
    {
        return QDir(folder.path()).entryList({"*.json"});
    }

    static QString goalIn(const WindowHost &host)
    {
        const Assignments options = storedOptions(host.window().currentTab().bench().setup());
        return std::ranges::find(options, "to", &Assignment::option)->value;
    }

    static void moveGoal(const WindowHost &host)
    {
        host.window().currentTab().bench().editor().editOptions({{"to", "h8"}}, "edit",
                                                                [](const Result<> &) {});
    }

    /// Presses that key on the offer. Returns whether there was one.
    static bool answerOffer(WindowHost &host, const std::function<void(QMessageBox &)> &answer)
    {
        bool done = false;
        host.recovery().offerWhatWasLeft([&] { done = true; });
        auto *offer = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        if (offer != nullptr)
            answer(*offer);
        return eventually([&] { return done; }) && offer != nullptr;
    }

    static void bringBack(QMessageBox &offer) { QTest::keyClick(&offer, Qt::Key_Return); }

private slots:
    void theWorkOfAKilledProgramIsOffered()
    {
        const QTemporaryDir alive;
        const QTemporaryDir killed;
        {
            const WindowHost host({.puzzle = "knight"}, alive.path());
            host.window().lessons().resume({{"My lesson"}});
            moveGoal(host);
            QVERIFY(eventually([&] { return !copiesIn(alive).isEmpty(); }));
            QVERIFY(QFile::copy(alive.filePath(copiesIn(alive).first()), killed.filePath("left.json")));
            // A second window must not take the work of one that is still open.
            QVERIFY(RecoveryFile::leftIn(alive.path()).empty());
        }
        QVERIFY(QDir(alive.path()).isEmpty());

        WindowHost host({.puzzle = "cube"}, killed.path());
        QVERIFY(answerOffer(host, [](QMessageBox &offer) {
            offer.grab().save(PUZZLELAB_BINARY_DIR "/screenshots/recovery.png");
            bringBack(offer);
        }));
        QCOMPARE(goalIn(host), "h8");
        QVERIFY(host.window().isWindowModified());
        const OpenLesson lesson = host.window().lessons().openLesson().value_or(OpenLesson{.saved = true});
        QVERIFY(lesson.lesson.title == "My lesson" && !lesson.saved);
        // Should it be killed again at once, nothing is lost.
        QCOMPARE(copiesIn(killed), QStringList("left.json"));
    }

    void theCopyGoesWhenNothingIsUnsaved()
    {
        const QTemporaryDir folder;
        const WindowHost host({.puzzle = "knight"}, folder.path());
        moveGoal(host);
        QVERIFY(eventually([&] { return !copiesIn(folder).isEmpty(); }));
        host.window().currentTab().bench().editor().undoStack().undo();
        QVERIFY(eventually([&] { return copiesIn(folder).isEmpty(); }));
    }

    void onlyDiscardThrowsItAway()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("left.json"), contentOf(dataFile("version-1-unsaved.json")));
        WindowHost host({}, folder.path());
        QVERIFY(answerOffer(host, [](QMessageBox &offer) { QTest::keyClick(&offer, Qt::Key_Escape); }));
        QVERIFY(eventually([&] { return RecoveryFile::leftIn(folder.path()).size() == 1; }));
        QVERIFY(answerOffer(host, [](QMessageBox &offer) { offer.button(QMessageBox::Discard)->click(); }));
        QVERIFY(copiesIn(folder).isEmpty() && !answerOffer(host, bringBack));
    }

    void versionOneOpensWhole()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("left.json"), contentOf(dataFile("version-1-unsaved.json")));
        WindowHost host({}, folder.path());
        QVERIFY(answerOffer(host, bringBack));
        QCOMPARE(goalIn(host), "g7");
        QVERIFY(host.window().files().path().endsWith("week 1.lab"));
        const OpenLesson lesson = host.window().lessons().openLesson().value_or(OpenLesson());
        QVERIFY(lesson.lesson.title == "Week 1" && lesson.file.path == "week 1.lesson");
    }

    void versionTwoKnowsWhatItsFilesHeld()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week 1.lab");
        putFile(path, "old");
        putFile(folder.filePath("left.json"),
                contentOf(dataFile("version-2-unsaved.json")).replace("week 1.lab", path.toUtf8()));
        WindowHost host({}, folder.path());
        QVERIFY(answerOffer(host, bringBack));
        QCOMPARE(goalIn(host), "g7");
        const KnownFile &file = host.window().files().file();
        QVERIFY(!file.hasChanged());
        QCOMPARE(host.window().lessons().openLesson().value_or(OpenLesson()).file.digest, file.digest);
        putFile(path, "new");
        QVERIFY(file.hasChanged());
    }

    void aDamagedCopyIsReportedAndKept()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("left.json"), contentOf(dataFile("version-1-unsaved.json")).chopped(9));
        {
            WindowHost host({}, folder.path());
            QVERIFY(answerOffer(host, bringBack));
            LAB_VERIFY_CONTAINS(QApplication::activeModalWidget()->property("text").toString(), "damaged");
        }
        QCOMPARE(copiesIn(folder), QStringList("left.json"));
    }

    void theUserHearsIfNoCopyCanBeKept()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("file"), "in the way");
        const WindowHost host({.puzzle = "knight"}, folder.filePath("file/unsaved"));
        moveGoal(host);
        QVERIFY(eventually([&] {
            return host.window().currentTab().bench().commentary().sentence().contains("No spare copy");
        }));
    }
};

const bool recoveryTestAdded = addSuite<RecoveryTest>(__FILE__);

} // namespace lab::test

#include "recovery_test.moc"
