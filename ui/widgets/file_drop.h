#pragma once

#include <QObject>

#include <functional>

namespace lab {

/// Lets a file of this computer be dropped on a widget, which owns this.
class FileDrop final : public QObject {
    Q_OBJECT

public:
    FileDrop(QWidget &target, std::function<void(const QString &path)> use);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<void(const QString &)> use_;
};

} // namespace lab
