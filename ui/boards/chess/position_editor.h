#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/rules/position.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace lab {

/// Sets up any position by hand. An impossible one says what is impossible, and cannot be taken.
class PositionEditor final : public QDialog {
    Q_OBJECT

public:
    PositionEditor(const chess::Diagram &diagram, chess::Colour bottom, QWidget *parent);

signals:
    void positionChosen(const lab::chess::Position &position);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QGridLayout *makePalette();
    QLayout *makeRules();
    void put(chess::Square square, bool erase);
    /// Reads the controls, offers only what the pieces allow, and checks the whole.
    void refresh();
    void show(const chess::Diagram &diagram);

    chess::Diagram diagram_;
    chess::Colour bottom_;
    QWidget *board_;
    QButtonGroup *palette_;
    QComboBox *mover_;
    QComboBox *enPassant_;
    /// In the order of CastlingRights' bits.
    QList<QCheckBox *> castling_;
    QLabel *verdict_;
    QPushButton *ok_ = nullptr;
};

} // namespace lab
