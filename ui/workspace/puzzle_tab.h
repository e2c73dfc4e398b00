#pragma once

#include "core/classroom/aside.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/tab_layout.h"

#include <QWidget>

class QMenu;

namespace lab {

class AsideView;
class BoardColumn;
class BoardWidget;
class ComparePages;
class ModeBar;
class Playback;
class SearchColumn;
class SetupPanel;
class TabColumns;

/// The frame that every puzzle shares: the modes, the board, and beside it what the mode needs.
class PuzzleTab final : public QWidget {
    Q_OBJECT

public:
    /// Away from the desk, a tab has only its board, its sentence and one thing beside them.
    enum class Stage : std::uint8_t { Desk, BesideLesson, Projector };

    PuzzleTab(const Puzzle &puzzle, const TabLayout &layout, Playback &playback);
    ~PuzzleTab() override;
    Q_DISABLE_COPY_MOVE(PuzzleTab)

    Workbench &bench() { return bench_; }
    BoardWidget &board() const { return *board_; }
    ModeBar &modeBar() const { return *modeBar_; }
    SetupPanel &setupPanel() const { return *setup_; }
    BoardColumn &boardColumn() const { return *boardColumn_; }
    SearchColumn &searchColumn() const { return *search_; }
    ComparePages &comparisons() const { return *comparisons_; }
    QMenu &exportMenu() const { return *exports_; }
    /// Has the exports, and whatever the window adds.
    QMenu &shareMenu() const { return *share_; }

    /// Brings it into view, in Watch unless a quiz is on.
    void showView(SideView view);
    void setStage(Stage stage);
    Aside aside() const;
    void setAside(Aside aside);
    /// False while a race or a growth chart has its room.
    bool showsBoard() const;
    /// Puts a banner across the top of the tab, and owns it.
    void addBanner(QWidget *banner);
    /// A field applies its text when it loses the focus, and what is on screen is what the user means to
    /// keep.
    void applyTyping();
    TabLayout tabLayout();

signals:
    /// Other parts of it are on show.
    void rearranged();

private:
    QWidget *makeSide();
    void arrange();

    Workbench bench_;
    TabLayout layout_;
    Stage stage_ = Stage::Desk;
    BoardWidget *board_;
    ModeBar *modeBar_;
    QAction *settingUp_;
    SetupPanel *setup_;
    BoardColumn *boardColumn_;
    QWidget *trying_;
    SearchColumn *search_;
    ComparePages *comparisons_;
    AsideView *aside_;
    TabColumns *columns_;
    QMenu *exports_;
    QMenu *share_;
};

} // namespace lab
