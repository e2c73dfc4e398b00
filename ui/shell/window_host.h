#pragma once

#include "ui/shell/main_window.h"
#include "ui/shell/recovery.h"

namespace lab {

/// Owns the window. For another language it builds the window anew around the same work: thousands of texts
/// are composed when their widgets are made, and none can then be left in the old language.
class WindowHost final : public QObject {
    Q_OBJECT

public:
    /// The language must have been installed.
    WindowHost(const Preferences &preferences, const QString &recoveryFolder);

    MainWindow &window() const { return *window_; }
    Recovery &recovery() { return recovery_; }
    /// Maximises the window if it would not fit on its screen, as on a projector of 1280 by 720.
    void fitScreen();

private:
    void build(const Preferences &preferences, bool atHome);
    void changeLanguage();

    Recovery recovery_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace lab
