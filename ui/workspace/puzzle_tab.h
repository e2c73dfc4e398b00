#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QMenu;
class QTabWidget;

namespace lab {

class BoardWidget;
class ChartPanel;
class PseudocodeView;
class SetupPanel;
class SolutionPanel;
class TabColumns;
class TreeView;

/// The frame that every puzzle shares: set-up and solution, the board, and the views of the search.
class PuzzleTab final : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleTab(const Puzzle &puzzle);
    ~PuzzleTab() override;
    Q_DISABLE_COPY_MOVE(PuzzleTab)

    Workbench &bench() { return bench_; }
    SetupPanel &setupPanel() const { return *setup_; }
    SolutionPanel &solutionPanel() const { return *solution_; }
    BoardWidget &board() const { return *board_; }
    TreeView &tree() const { return *tree_; }
    PseudocodeView &pseudocode() const { return *pseudocode_; }
    QMenu &exportMenu() const { return *exports_; }

    /// Chart, search tree or step table.
    int view() const;
    void setView(int view);
    /// Of the fourth view that some puzzles have; empty for the others.
    QString ownViewTitle() const;
    /// Gives those three most of the window, or gives it back.
    void toggleEnlarged();
    /// Hides everything but the board and the bar under it, or brings it back.
    void setBoardOnly(bool boardOnly);
    /// Scrolls to the board, and shows the key cursor on it.
    void putCursorOnBoard();
    /// Puts a bar under the board, and owns it.
    void addBar(QWidget *bar);
    /// Puts one across the top of the tab, and owns it.
    void addBanner(QWidget *banner);
    /// A field applies its text when it loses the focus, and what is on screen is what the user means to
    /// keep.
    void applyTyping();
    void showMeasure(const QString &field);
    QByteArray saveLayout() const;
    void restoreLayout(const QByteArray &layout);

private:
    QWidget *makeLeftColumn();
    QWidget *makeBoardColumn();
    QWidget *makePseudocode();
    QWidget *makeViews();
    void showParts();
    void veilViews();

    Workbench bench_;
    SetupPanel *setup_;
    SolutionPanel *solution_;
    BoardWidget *board_;
    ChartPanel *chart_;
    TreeView *tree_;
    PseudocodeView *pseudocode_;
    QTabWidget *views_;
    /// The tools, controls and fields above the board.
    QWidget *editing_;
    /// What the board has put beside itself.
    QList<QWidget *> besideBoard_;
    bool boardOnly_ = false;
    /// The view that was open before a veil left only the tree.
    std::optional<int> viewBeforeVeil_;
    QAction *enlarge_;
    TabColumns *columns_;
    QMenu *exports_;
};

} // namespace lab
