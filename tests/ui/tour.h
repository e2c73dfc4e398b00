#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lab::test {

class Driver;

/// Shows each tab and opens every window and dialog that the lab has. `visit` gets each while it is open.
void tourWindows(Driver &lab, const std::function<void(QWidget &window, const QString &name)> &visit);

} // namespace lab::test
