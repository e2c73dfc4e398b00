#include "core/base/language.h"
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

private slots:
    void cleanup() { installLanguage(Language::English); }

    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("look");
        for (const char *puzzle : {"graph", "knight", "queens", "cube", "tree", "kalah", "chess"}) {
            for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
                for (const char *look : {"light", "dark", "indonesian", "large"})
                    QTest::addRow("%s-%d-%s", puzzle, size.width(), look) << puzzle << size << look;
            }
        }
    }

    void nothingIsClipped()
    {
        QFETCH(const QString, puzzle);
        QFETCH(const QSize, size);
        QFETCH(const QString, look);
        installLanguage(look == "indonesian" || look == "large" ? Language::Indonesian : Language::English);
        Driver lab(puzzle, size, look == "dark" ? ThemeChoice::Dark : ThemeChoice::Light);
        for (int step = 0; step < 4 && look == "large"; ++step)
            lab.press(Qt::Key_Plus, Qt::ControlModifier);
        if (puzzle == "queens")
            lab.type("size", "6");
        lab.settle();
        // Comparing all algorithms would wait for the slowest.
        lab.click(puzzle == "cube" || puzzle == "chess" ? "compareBy" : "compare");
        lab.settle();
        for (int leap = 0; leap < 12; ++leap)
            lab.press(Qt::Key_Right, Qt::ShiftModifier);
        for (const auto &[key, view] :
             {std::pair(Qt::Key_1, "chart"), std::pair(Qt::Key_2, "tree"), std::pair(Qt::Key_3, "steps")}) {
            lab.press(key, Qt::AltModifier);
            if (key == Qt::Key_3)
                lab.press(Qt::Key_End);
            lab.photograph(QString(QTest::currentDataTag()) + u'-' + view);
            QCOMPARE(lab.window.size(), size);
            QCOMPARE(clippedIn(lab.window, look == "large"), "");
        }
        if (look == "large") {
            lab.press(Qt::Key_F6);
            lab.photograph(QString(QTest::currentDataTag()) + "-board");
        }
    }
};

const bool screenshotTestAdded = addSuite<ScreenshotTest>(__FILE__);

} // namespace lab::test

#include "screenshot_test.moc"
