#pragma once

#include "core/base/worker.h"
#include "core/model/puzzle.h"
#include "core/run/run.h"

#include <QAbstractButton>

namespace lab {

/// A puzzle on Home: its board in the middle of a search, its title and what it teaches.
class PuzzleCard final : public QAbstractButton {
public:
    explicit PuzzleCard(const Puzzle &puzzle);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QPixmap pictureOfSize(QSize size) const;

    const Puzzle &puzzle_;
    /// Null until it has been searched.
    RunPtr run_;
    QPixmap picture_;
    Worker searcher_;
};

} // namespace lab
