#pragma once

#include <QDialog>

namespace lab {

/// A window beside the main one, in the same size of type. It blocks nothing, and is gone once it is closed.
class SideWindow : public QDialog {
public:
    /// `share` is its size as a part of the main window's.
    SideWindow(QWidget &tab, const char *name, const QString &title, qreal share)
        : QDialog(tab.window(), Qt::Window)
    {
        setObjectName(name);
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setFont(tab.font());
        resize(tab.window()->size() * share);
    }
};

} // namespace lab
