#pragma once

#include "core/puzzles/chess/evaluation.h"
#include "ui/boardkit/board_widget.h"

class QLabel;
class QSlider;

namespace lab {

class TermBar;

/// The six terms of the position on the board as bars, each with a slider for its weight.
class EvaluationView final : public QWidget {
    Q_OBJECT

public:
    EvaluationView(Workbench &bench, const BoardWidget &board);

signals:
    /// The term that is pointed at or has the focus, if any.
    void termPointedAt(std::optional<lab::chess::Term> term);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Row {
        QLabel *title = nullptr;
        TermBar *bar = nullptr;
        QSlider *slider = nullptr;
    };

    chess::Weights weights() const;
    void setWeights(const chess::Weights &weights);
    void applyWeights();
    void refresh();

    Workbench &bench_;
    const BoardWidget &board_;
    chess::ByTerm<Row> rows_;
    QLabel *total_;
    /// Gathers a drag or a run of key presses into one edit.
    QTimer settling_;
};

} // namespace lab
