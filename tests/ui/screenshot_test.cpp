#include "core/base/language.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace lab::test {

class ScreenshotTest : public QObject {
    Q_OBJECT

    static bool isWhole(const QWidget &widget, bool mayScroll)
    {
        for (const QWidget *outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (mayScroll && qobject_cast<const QScrollArea *>(outer->parentWidget()) != nullptr)
                break;
            if (!outer->rect().contains(QRect(widget.mapTo(outer, QPoint()), widget.size())))
                return false;
        }
        return true;
    }

    /// The name of a control that is cut off or squeezed below the size that it needs, if there is one.
    static QString clippedIn(const QWidget &window, bool mayScroll)
    {
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            const auto *label = qobject_cast<const QLabel *>(widget);
            if (!widget->isVisible() ||
                (label == nullptr && !widget->inherits("QAbstractButton") && !widget->inherits("QComboBox")))
                continue;
            const bool wraps = label != nullptr && label->wordWrap();
            const QSize needed =
                wraps ? QSize(0, label->heightForWidth(label->width())) : widget->minimumSizeHint();
            if (!isWhole(*widget, mayScroll) || widget->width() < needed.width() ||
                widget->height() < needed.height())
                return widget->objectName() + u' ' + widget->property("text").toString();
        }
        return {};
    }

    static void checkViews(Driver &lab, const QString &name, QSize size, bool mayScroll)
    {
        lab.press(Qt::Key_Home);
        for (int leap = 0; leap < 12; ++leap)
            lab.press(Qt::Key_Right, Qt::ShiftModifier);
        for (const auto &[key, view] :
             {std::pair(Qt::Key_1, "chart"), std::pair(Qt::Key_2, "tree"), std::pair(Qt::Key_3, "steps")}) {
            lab.press(key, Qt::AltModifier);
            if (key == Qt::Key_3)
                lab.press(Qt::Key_End);
            lab.photograph(name + u'-' + view);
            QCOMPARE(lab.window.size(), size);
            const QString clipped = clippedIn(lab.window, mayScroll);
            QVERIFY2(clipped.isEmpty(), qPrintable(name + u'-' + view + ": " + clipped));
        }
    }

private slots:
    void cleanup() { installLanguage(Language::English); }

    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("english");
        for (const Puzzle *puzzle : puzzles()) {
            for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
                for (const bool english : {true, false})
                    QTest::addRow("%s-%d-%s", puzzle->name, size.width(), english ? "en" : "id")
                        << QString(puzzle->name) << size << english;
            }
        }
    }

    /// English is seen in both themes, and Indonesian, whose words are longer, in two sizes of type.
    void nothingIsClipped()
    {
        QFETCH(const QString, puzzle);
        QFETCH(const QSize, size);
        QFETCH(const bool, english);
        installLanguage(english ? Language::English : Language::Indonesian);
        Driver lab(puzzle, size);
        if (puzzle == "queens")
            lab.type("size", "6");
        lab.settle();
        // Comparing all algorithms would wait for the slowest.
        lab.click(puzzle == "cube" || puzzle == "chess" ? "compareBy" : "compare");
        lab.settle();
        const QString name = puzzle + u'-' + QString::number(size.width());
        checkViews(lab, name + (english ? "-light" : "-indonesian"), size, false);
        if (english) {
            lab.window.projector().setTheme(ThemeChoice::Dark);
            checkViews(lab, name + "-dark", size, false);
            return;
        }
        for (int step = 0; step < 4; ++step)
            lab.press(Qt::Key_Plus, Qt::ControlModifier);
        checkViews(lab, name + "-large", size, true);
        lab.press(Qt::Key_F6);
        lab.photograph(name + "-large-board");
    }
};

const bool screenshotTestAdded = addSuite<ScreenshotTest>(__FILE__);

} // namespace lab::test

#include "screenshot_test.moc"
