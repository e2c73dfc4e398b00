#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace lab {

struct Findable {
    QString title;
    /// What it is and where, such as "Algorithm · Maze".
    QString place;
    /// Other words that it answers to.
    QString aliases;
    std::function<void()> open;
};

/// The indices of those that have every word of `query`, the best match first.
std::vector<std::size_t> matchesOf(const std::vector<Findable> &all, const QString &query);

/// A field to type a name in, and a list of what has it. It is gone once it is closed.
class Finder final : public QDialog {
    Q_OBJECT

public:
    Finder(std::vector<Findable> all, QWidget *parent);

protected:
    /// The field passes the keys that walk the list on to it.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void list();
    void openCurrent();

    std::vector<Findable> all_;
    std::vector<std::size_t> listed_;
    QLineEdit *query_;
    QTreeWidget *list_;
};

} // namespace lab
