#include "core/model/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/monkey.h"
#include "ui/workspace/lab_files.h"
#include "ui/workspace/puzzle_tab.h"

#include <QApplication>
#include <QTemporaryDir>

namespace lab::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    int edits_ = 0;
    QSet<QString> tabsSeen_;

private slots:
    void cleanup() { installLanguage(Language::English); }

    void survives_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds =
            std::max(toInt(puzzles().size()), qEnvironmentVariableIntValue("PUZZLELAB_MONKEY_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// The sanitizers find what is left over besides widgets, and CTest's time limit finds a hang.
    void survives()
    {
        QFETCH(const int, seed);
        const QTemporaryDir folder;
        {
            WindowHost host({.puzzle = puzzles()[toSize(seed) % puzzles().size()]->name}, folder.path());
            Monkey monkey(host, static_cast<quint32>(seed));
            monkey.play(150);
            edits_ += monkey.edits();
            tabsSeen_ += monkey.tabsSeen();

            const LabFiles &files = host.window().files();
            const Result<Lab> saved = parseLab(labText(files.lab()));
            QVERIFY2(saved.has_value(), qPrintable(saved ? QString() : saved.error().message));
            // The window goes in the middle of a search on every tab.
            for (PuzzleTab *tab : host.window().tabs().built())
                tab->bench().comparer().compareAll();
        }
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        QWidgetList left = QApplication::allWidgets();
        left.removeIf([](const QWidget *widget) {
            return widget->windowType() == Qt::Desktop || widget->inherits("QTipLabel");
        });
        QVERIFY2(left.isEmpty(), left.isEmpty() ? "" : left.first()->metaObject()->className());
    }

    void hasBeenEverywhere()
    {
        QCOMPARE(toSize(tabsSeen_.size()), puzzles().size());
        QVERIFY(edits_ >= 10);
    }
};

const bool monkeyTestAdded = addSuite<MonkeyTest>(__FILE__);

} // namespace lab::test

#include "monkey_test.moc"
