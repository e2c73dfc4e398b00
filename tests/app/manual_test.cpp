#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace lab::test {

class ManualTest : public QObject {
    Q_OBJECT

    using Names = QSet<QString>;

    static QString packaged(const QString &name)
    {
        return contentOf(PUZZLELAB_SOURCE_DIR "/packaging/" + name);
    }

    static Names namesIn(const QString &text, const QString &pattern)
    {
        Names found;
        const QRegularExpression name(pattern, QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : name.globalMatch(text))
            found.insert(match.captured(1));
        return found;
    }

    static Names optionsIn(const QString &text) { return namesIn(text, "(--[a-z][a-z-]*)"); }

    static QString listed(const Names &names) { return names.values().join(u' '); }

    /// Reads the help of this command, and of all below it.
    void readHelp(const QStringList &command)
    {
        QProcess process;
        process.start(PUZZLELAB_BINARY_DIR "/bin/puzzlelab",
                      command + QStringList{"--help", "--language", "en"});
        process.waitForFinished(120'000);
        const QString help = QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r');
        QVERIFY2(help.contains("--help"), qPrintable(command.join(u' ')));
        options_ += optionsIn(help);
        const QString below =
            help.section("\nSubcommands:", 1, 1, QString::SectionCaseInsensitiveSeps).section("\n\n", 0, 0);
        for (const QString &name : namesIn(below, "^  ([a-z]+)  ")) {
            commands_.insert(name);
            readHelp(command + QStringList{name});
        }
    }

    Names commands_;
    Names options_;
    QString page_;

private slots:
    void initTestCase()
    {
        page_ = packaged("puzzlelab.1").replace("\\-", "-").remove(u'\r');
        readHelp({});
        QVERIFY(commands_.contains("solve") && commands_.contains("knight") &&
                options_.contains("--blocked"));
    }

    void everyCommandAndPuzzleHasAnEntry()
    {
        const Names entries = namesIn(page_, "^(?:\\.TP\n\\\\fB|\\.SS )([a-z]+)");
        QCOMPARE(listed(commands_ - entries), QString());
        QCOMPARE(listed(entries - commands_), QString());
    }

    void everyOptionHasAnEntry()
    {
        QCOMPARE(listed(options_ - optionsIn(listed(namesIn(page_, "^\\.TP\n(.*)")))), QString());
    }

    void noOtherOptionIsNamed() { QCOMPARE(listed(optionsIn(page_) - options_), QString()); }

    void packagesKnowThisVersion()
    {
        QVERIFY(packaged("debian/changelog").startsWith("puzzlelab (" PUZZLELAB_VERSION ")"));
        LAB_VERIFY_CONTAINS(packaged("org.puzzlelab.PuzzleLab.metainfo.xml"),
                            "<release version=\"" PUZZLELAB_VERSION "\"");
    }
};

const bool manualTestAdded = addSuite<ManualTest>(__FILE__);

} // namespace lab::test

#include "manual_test.moc"
