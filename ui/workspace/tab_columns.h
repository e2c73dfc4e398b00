#pragma once

#include <QScrollArea>

class QGridLayout;
class QSplitter;

namespace lab {

/// Arranges a tab's three columns, and scrolls when they lack room. Where large text leaves too little width
/// for three, the search goes under the other two.
class TabColumns final : public QScrollArea {
public:
    struct Parts {
        QWidget *setup = nullptr;
        QWidget *boardColumn = nullptr;
        /// Somewhere in its column.
        QWidget *board = nullptr;
        /// These two share the search's column.
        QWidget *pseudocode = nullptr;
        QWidget *views = nullptr;
    };

    explicit TabColumns(const Parts &parts);

    /// Gives the views most of the room, or gives it back.
    void setEnlarged(bool enlarged);
    void setBoardOnly(bool boardOnly);
    /// These scroll if the views are under the board.
    void revealBoard();
    void revealViews();
    QByteArray saveLayout() const;
    void restoreLayout(const QByteArray &layout);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Arrangement : std::uint8_t { Usual, Enlarged, Stacked };

    void arrange();
    void changeTo(Arrangement wanted);

    QWidget *boardColumn_;
    QWidget *board_;
    int leastBoardHeight_;
    QSplitter *search_;
    QSplitter *columns_;
    QGridLayout *page_;
    bool enlarged_ = false;
    bool boardOnly_ = false;
    Arrangement arrangement_ = Arrangement::Usual;
    /// The columns' widths, kept while they are arranged otherwise.
    QByteArray usualLayout_;
};

} // namespace lab
