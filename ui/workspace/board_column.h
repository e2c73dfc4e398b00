#pragma once

#include "ui/boardkit/board_widget.h"

class QLabel;
class QVBoxLayout;

namespace lab {

class Playback;

/// A board with its tools above it, and below it the sentence and the buttons of the mode.
class BoardColumn final : public QWidget {
    Q_OBJECT

public:
    struct Plan {
        /// Whether Set up is open.
        bool setUp = false;
        /// Without them, the counts are under the board.
        bool tools = true;
        /// A projector has no buttons.
        bool projected = false;
    };

    BoardColumn(Workbench &bench, BoardWidget &board, Playback &playback);

    void follow(const Plan &plan);
    /// Puts a bar under the sentence, and owns it.
    void addBar(QWidget *bar);
    /// The sentence and the counts, which a projector shows in larger type than the board.
    QWidget &foot() const { return *foot_; }

private:
    QWidget *makeTools();
    QLabel *makeNote();
    QWidget *makeTryBar();
    void showParts();
    void showSentence();

    Workbench &bench_;
    BoardWidget &board_;
    Plan plan_;
    std::vector<std::pair<QWidget *, Shelf>> buttons_;
    QWidget *tools_;
    /// Null if the board has none.
    QWidget *controls_;
    /// The options that are too long for the form under Set up.
    QWidget *wideFields_;
    QWidget *foot_;
    QLabel *sentence_;
    QWidget *transport_;
    QWidget *tryBar_;
    QWidget *counts_;
    /// Waits for the steps to pause, since a screen reader cannot keep up with them.
    QTimer speech_;
};

} // namespace lab
