#pragma once

#include "core/puzzles/cube/cube_setup.h"

#include <QStackedWidget>

class QActionGroup;

namespace lab {

/// The row above the cube: page 0 has a button for each turn, and page 1 a brush for each colour.
class CubeControls final : public QStackedWidget {
    Q_OBJECT

public:
    CubeControls();

    void showPalette(const CubeSetup &setup);
    Face brush() const;

signals:
    void turnChosen(lab::Turn turn);
    void recolourChosen();

private:
    QWidget *makeTurns();
    QWidget *makeBrushes();

    QActionGroup *brushes_;
};

} // namespace lab
