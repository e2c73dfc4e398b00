#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/tour.h"
#include "ui/paint/style.h"
#include "ui/views/pseudocode_view.h"
#include "ui/views/tree/tree_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace lab::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// On Linux, Qt names a combo box by its value, and a screen reader takes the name from its label.
    static QString spokenName(QWidget &widget)
    {
        const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(&widget);
        if (qobject_cast<QComboBox *>(&widget) == nullptr)
            return face->text(QAccessible::Name);
        const auto labels = face->relations(QAccessible::Label);
        return labels.isEmpty() ? widget.accessibleName() : labels.first().first->text(QAccessible::Name);
    }

    static QStringList faultsOfAccessIn(QWidget &window)
    {
        window.activateWindow();
        // Not qWaitForWindowActive, which is content with a dialog's parent.
        if (!eventually([&] { return QApplication::activeWindow() == &window; }))
            return {"never active"};
        QStringList faults;
        const auto note = [&](const QWidget &widget, const char *fault) {
            faults.append(QString(widget.metaObject()->className()) + u' ' + widget.objectName() + u' ' +
                          fault);
        };
        QSet<QWidget *> reached;
        for (int tab = 0; tab < 100; ++tab) {
            QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, Qt::Key_Tab);
            QWidget *focused = window.focusWidget();
            if (focused == nullptr || reached.contains(focused))
                break;
            reached.insert(focused);
            if (spokenName(*focused).isEmpty())
                note(*focused, "has no name");
            if (reached.size() > 1 &&
                (!LabStyle::showsFocusOn(focused) ||
                 !window.rect().contains(focused->mapTo(&window, focused->rect().center()))))
                note(*focused, "does not show its focus");
        }
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const auto *button = qobject_cast<QAbstractButton *>(widget);
            // The arrows go through a group of buttons.
            const bool isControl =
                (button != nullptr && button->group() == nullptr && !button->parent()->inherits("QTabBar")) ||
                widget->inherits("QComboBox") || widget->inherits("QTabBar") ||
                widget->inherits("lab::ZoomView");
            if (isControl && widget->window() == &window && widget->isVisible() && widget->isEnabled() &&
                !reached.contains(widget))
                note(*widget, "is not reached by Tab");
        }
        return faults;
    }

private slots:
    void everyControlIsReachedNamedAndShowsItsFocus()
    {
        Driver lab("graph");
        QStringList faults;
        int windows = 0;
        tourWindows(lab, [&](QWidget &window, const QString &name) {
            // The dialogs for files and colours are Qt's.
            if (window.inherits("QFileDialog") || window.inherits("QColorDialog"))
                return;
            ++windows;
            for (const QString &fault : faultsOfAccessIn(window))
                faults.append(name + ": " + fault);
        });
        faults.removeDuplicates();
        for (const QString &fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
        QVERIFY(windows > 20);
    }

    void aClickShowsNoFocusRing()
    {
        Driver lab("knight");
        lab.press(Qt::Key_F4);
        lab.press(Qt::Key_Tab);
        QVERIFY(LabStyle::showsFocusOn(lab.window.focusWidget()));
        lab.photograph("focus-ring");
        QTest::mouseClick(lab.window.windowHandle(), Qt::LeftButton, {},
                          lab.find("from").mapTo(&lab.window, QPoint(5, 5)));
        QVERIFY(lab.find("from").hasFocus() && !LabStyle::showsFocusOn(&lab.find("from")));
    }

    void sentencesSpotsAndRefusalsAreSpoken()
    {
        if (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))
            QSKIP("This Qt makes announcements, which only a running screen reader receives.");
        Driver lab("queens");
        const auto spoken = [&] {
            return QAccessible::queryAccessibleInterface(lab.window.focusWidget())
                ->text(QAccessible::Description);
        };
        lab.press(Qt::Key_Right);
        QVERIFY(eventually([&] { return spoken() == lab.text("sentence"); }));
        lab.press(Qt::Key_F6);
        QCOMPARE(spoken(), "a1");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Return})
            lab.press(key);
        QCOMPARE(spoken(), lab.text("boardNote"));
        LAB_VERIFY_CONTAINS(spoken(), "attack");
#ifdef Q_OS_LINUX
        const QAccessibleInterface *notice =
            QAccessible::queryAccessibleInterface(lab.window.findChildren<QObject *>("notice").last());
        QCOMPARE(notice->role(), QAccessible::Notification);
        QCOMPARE(notice->text(QAccessible::Name), spoken());
#endif
    }

    void animationCanBeTurnedOff()
    {
        Driver lab("knight");
        const auto moving = [&] {
            return std::ranges::count_if(lab.window.findChildren<StepMotion *>(), &StepMotion::isRunning);
        };
        lab.press(Qt::Key_2, Qt::AltModifier);
        lab.press(Qt::Key_Right);
        // The board, the frontier and the tree.
        QCOMPARE(moving(), 3);
        lab.find<QAction>("animation").trigger();
        lab.press(Qt::Key_Right);
        QCOMPARE(moving(), 0);
        lab.turnTo("kalah");
        lab.press(Qt::Key_1);
        QCOMPARE(lab.option("moves"), "1");
        QCOMPARE(lab.board().scene().movePhase, 1);
        QVERIFY(!lab.window.preferences().animated);
    }

    void textGrowsStepByStepToTwiceItsSize()
    {
        Driver lab("knight");
        const auto height = [&] { return lab.find("algorithm").fontMetrics().height(); };
        const int usual = height();
        for (int step = 0; step < 4; ++step) {
            const int before = height();
            lab.press(Qt::Key_Plus, Qt::ControlModifier);
            QVERIFY(height() > before);
        }
        QVERIFY(std::abs(height() - (2 * usual)) <= 2);
        QCOMPARE(lab.window.preferences().textSize, 200);
        lab.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(height(), usual);
    }

    void withLargeTextSetUpTakesTheRoomOfTheSearch()
    {
        Driver lab("kalah");
        const QSize usual = lab.board().size();
        for (int step = 0; step < 4; ++step)
            lab.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(lab.find("frontier").isVisible());
        lab.press(Qt::Key_F4);
        QVERIFY(
            eventually([&] { return !lab.find("frontier").isVisible() && lab.find("task").isVisible(); }));
        QVERIFY(lab.board().width() > lab.window.width() / 2);
        lab.press(Qt::Key_F4);
        QVERIFY(lab.find("frontier").isVisible());

        lab.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(eventually([&] { return lab.board().size() == usual; }));
    }
};

const bool accessTestAdded = addSuite<AccessTest>(__FILE__);

} // namespace lab::test

#include "access_test.moc"
