#pragma once

#include "core/model/square.h"
#include "ui/boardkit/board_widget.h"
#include "ui/shell/main_window.h"
#include "ui/workspace/search_column.h"

#include <QTemporaryDir>
#include <QTest>

namespace lab::test {

/// The real window, worked with the mouse and the keyboard as a user would.
class Driver {
public:
    /// With every tab in Watch, on the example that the command line takes.
    explicit Driver(const QString &puzzle, QSize size = {1280, 720}, ThemeChoice theme = ThemeChoice::Light);
    /// As a user with these preferences finds it.
    Driver(const Preferences &preferences, QSize size);

    MainWindow window;
    QTemporaryDir folder;

    Workbench &bench() const { return window.currentTab().bench(); }
    BoardWidget &board() const { return window.currentTab().board(); }
    TreeView &tree() const { return window.currentTab().searchColumn().tree(); }
    Activity activity() const { return bench().mode().activity(); }
    StepIndex cursor() const { return bench().player().cursor(); }

    /// In the tab in front, or else anywhere in the window. One that is on show comes first.
    template <class Widget = QWidget>
    Widget &find(const QString &name) const
    {
        QList<Widget *> found = window.currentTab().findChildren<Widget *>(name);
        if (found.isEmpty())
            found = window.findChildren<Widget *>(name);
        if (found.isEmpty())
            qFatal("no widget %s", qPrintable(name));
        return **std::ranges::max_element(found, {}, isOnShow);
    }

    /// Finds a control, and opens Set up, the mode or the view that has it.
    template <class Widget = QWidget>
    Widget &reach(const QString &name) const
    {
        reveal(find<Widget>(name));
        return find<Widget>(name);
    }

    QString text(const QString &label) const;
    /// How the search ends, which may have to be asked for.
    QString result() const;
    /// The value of one of the set-up's options.
    QString option(const QString &name) const;

    /// Waits until the search, the comparison and any file are done.
    void settle() const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Brings the puzzle's tab to the front, with its key if it has one.
    void turnTo(const QString &puzzle);
    void click(const QString &button) const;
    /// Replaces a field's text and presses Enter.
    void type(const QString &field, const QString &text) const;
    /// Picks from a combo box's list.
    void choose(const QString &box, const QString &text) const;
    void clickRow(const QString &list, int row) const;
    /// Opens a button's menu and picks the action of that name.
    void pick(const QString &button, const QString &action);

    QPoint pointOf(BoardSize size, const QString &square) const;
    void clickBoard(QPoint point, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(QWidget &widget, const QList<QPoint> &points) const;

    /// Has the next file dialog answered with this path, or the next question with this button.
    void expectFileDialog(const QString &path);
    void expectQuestion(int button);
    /// Waits for a message box, closes it and returns its text.
    QString takeMessage() const;
    /// Exports through the menu and the file dialog, and returns the file's content.
    QByteArray exported(const QString &what, const QString &fileName);

    /// Saves the window, or a dialog, to screenshots/ in the build folder.
    void photograph(const QString &name, QWidget *subject = nullptr);

private:
    static bool isOnShow(const QObject *object) { return object->property("visible").toBool(); }
    void reveal(QWidget &control) const;
    void whenModal(const std::function<bool(QWidget &)> &answer);
};

} // namespace lab::test
