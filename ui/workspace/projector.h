#pragma once

#include "ui/paint/theme.h"

#include <QObject>
#include <QPointer>
#include <QRect>

#include <optional>

class QLabel;
class QMainWindow;

namespace lab {

class Workspace;

/// Suits a window to a lecture hall, in full screen and strong colours, and puts it back as it was.
class Projector final : public QObject {
    Q_OBJECT

public:
    Projector(QMainWindow &window, Workspace &workspace, ThemeChoice theme);

    bool isOn() const { return desk_.has_value(); }
    void setOn(bool on);
    /// The user's choice, of which projecting uses a stronger form.
    ThemeChoice theme() const { return theme_; }
    void setTheme(ThemeChoice theme);
    /// As `saveGeometry` gives it for the window when it is not projecting.
    QByteArray deskGeometry() const;

protected:
    /// Esc stops the search, unless it is the way out of projecting.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The window as it was before projecting.
    struct Desk {
        QByteArray geometry;
        /// Without the frame.
        QRect place;
        Qt::WindowStates state;
    };

    void showWayOut();

    QMainWindow &window_;
    Workspace &workspace_;
    ThemeChoice theme_;
    std::optional<Desk> desk_;
    QPointer<QLabel> wayOut_;
};

} // namespace lab
