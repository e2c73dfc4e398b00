#pragma once

#include "core/puzzles/chess/files/chess_file.h"

#include <QDialog>

namespace lab {

/// Lists the games or positions of a file. One that cannot be read says why, and another can be picked.
class GamePicker final : public QDialog {
    Q_OBJECT

public:
    GamePicker(const chess::ChessFile &file, QWidget *parent);

signals:
    void picked(const lab::chess::GameRecord &record);
};

} // namespace lab
