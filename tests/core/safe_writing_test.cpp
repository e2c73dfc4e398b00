#include "core/base/language.h"
#include "core/formats/text_file.h"
#include "core/io/file_ending.h"
#include "tests/support/full_disk.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace lab::test {

class SafeWritingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage(Language::English); }

    void aFormatFitsEachOfItsEndings()
    {
        QVERIFY(checkEnding("y.gv", {"dot"}));
        QVERIFY(checkEnding("y.markdown", {"md"}));
        QVERIFY(!checkEnding("y.gv", {"csv"}));
    }

    void aFullDiskLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("room");
        QTest::addColumn<int>("size");
        QTest::newRow("no room at all") << 0 << 100;
        QTest::newRow("a small write") << 50 << 100;
        QTest::newRow("a large write") << 5000 << 100'000;
    }

    void aFullDiskLeavesTheOldFile()
    {
        QFETCH(const int, room);
        QFETCH(const int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.lab");
        putFile(path, "precious");
        Result<> written;
        if (!withFullDisk(room, [&] { written = writeTextFile(path, QString(size, u'x')); }))
            QSKIP("This system cannot be made to look full.");
        LAB_VERIFY_CONTAINS(errorOf(written), "week.lab: The file cannot be written: File too large");
        QCOMPARE(contentOf(path), "precious");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("week.lab"));
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.lab");
        putFile(path, "precious");
        const QFile::Permissions before = QFile::permissions(folder.path());
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([&] { QFile::setPermissions(folder.path(), before); });
        if (QFileInfo(folder.path()).isWritable())
            QSKIP("This user may write anywhere.");
        LAB_VERIFY_CONTAINS(errorOf(writeTextFile(path, "new")), "cannot be written");
        QCOMPARE(contentOf(path), "precious");
    }

    void theSystemsReasonIsTranslated()
    {
        installLanguage(Language::Indonesian);
        LAB_VERIFY_CONTAINS(cannotWrite("a.lab", "No space left on device").value().message, "Disk penuh");
    }
};

const bool safeWritingTestAdded = addSuite<SafeWritingTest>(__FILE__);

} // namespace lab::test

#include "safe_writing_test.moc"
