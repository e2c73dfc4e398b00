#include "ui/boards/chess/position_editor.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/names.h"
#include "ui/boards/chess/chess_grid.h"
#include "ui/paint/theme.h"
#include "ui/widgets/key_cursor.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>

namespace lab {
namespace {

chess::Piece palettePiece(int id)
{
    return {static_cast<chess::Colour>(id / 6), static_cast<chess::PieceKind>(id % 6)};
}

} // namespace

PositionEditor::PositionEditor(const chess::Diagram &diagram, chess::Colour bottom, QWidget *parent)
    : QDialog(parent),
      bottom_(bottom),
      board_(new QWidget),
      palette_(new QButtonGroup(this)),
      mover_(new QComboBox),
      enPassant_(new QComboBox),
      verdict_(makePlainLabel())
{
    setObjectName("positionEditor");
    setWindowTitle(tr("Set up a position"));
    setFont(parent->font());
    board_->setObjectName("editorBoard");
    board_->setAccessibleName(tr("Board"));
    const int boardSide = std::min(26 * fontMetrics().height(), parent->window()->height() * 2 / 3);
    board_->setMinimumSize(boardSide, boardSide);
    board_->installEventFilter(this);
    new KeyCursor(*board_, [this] {
        return ChessGrid(ChessGrid::fit(board_->rect()), bottom_).spots(diagram_.pieces);
    });
    verdict_->setObjectName("verdict");
    verdict_->setMinimumHeight(fontMetrics().height() * 2);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    ok_->setObjectName("takePosition");
    QPushButton *clear = makeButton("clearBoard", tr("Clear"));
    QPushButton *usual = makeButton("usualStart", tr("Usual start"));
    // Not in the button box, where Qt 6.4 would let Tab skip OK and Cancel.
    auto *starts = new QHBoxLayout;
    for (QPushButton *button : {clear, usual}) {
        button->setAutoDefault(false);
        starts->addWidget(button);
    }

    auto *side = new QVBoxLayout;
    side->addWidget(makePlainLabel(
        tr("Pick a piece, and click where it goes. A second click or a right-click takes it off.")));
    side->addLayout(makePalette());
    side->addLayout(starts);
    side->addLayout(makeRules());
    side->addStretch();
    auto *grid = new QGridLayout(this);
    grid->addWidget(board_, 0, 0);
    grid->addLayout(side, 0, 1);
    grid->addWidget(verdict_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);

    connect(clear, &QPushButton::clicked, this, [this] { show({}); });
    connect(usual, &QPushButton::clicked, this, [this] { show(chess::Position().diagram()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        emit positionChosen(positionOf(diagram_).value());
        accept();
    });
    show(diagram);
}

QGridLayout *PositionEditor::makePalette()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    for (int id = 0; id < 12; ++id) {
        const chess::Piece piece = palettePiece(id);
        auto *button = new QToolButton;
        button->setObjectName(QStringLiteral("piece") + letterOf(piece));
        button->setToolTip(nameOf(piece.colour) + ": " + nameOf(piece.kind));
        button->setAccessibleName(button->toolTip());
        button->setIcon(chessPieceIcon(piece));
        button->setIconSize(QSize(2, 2) * fontMetrics().height());
        button->setCheckable(true);
        button->setChecked(id == 0);
        palette_->addButton(button, id);
        grid->addWidget(button, id / 6, id % 6);
    }
    return grid;
}

QLayout *PositionEditor::makeRules()
{
    auto *form = new QFormLayout;
    mover_->setObjectName("mover");
    mover_->addItems({nameOf(chess::Colour::White), nameOf(chess::Colour::Black)});
    form->addRow(tr("To move"), mover_);
    for (const chess::Colour colour : chess::colours) {
        for (const char *castling : {"O-O", "O-O-O"}) {
            castling_.append(new QCheckBox(nameOf(colour) + u' ' + castling));
            form->addRow(castling_.size() == 1 ? tr("Castling") : QString(), castling_.last());
            connect(castling_.last(), &QCheckBox::clicked, this, &PositionEditor::refresh);
        }
    }
    form->addRow(tr("En passant"), enPassant_);
    connect(mover_, &QComboBox::activated, this, &PositionEditor::refresh);
    connect(enPassant_, &QComboBox::activated, this, &PositionEditor::refresh);
    return form;
}

void PositionEditor::show(const chess::Diagram &diagram)
{
    diagram_ = diagram;
    mover_->setCurrentIndex(toInt(chess::indexOf(diagram.sideToMove)));
    for (unsigned bit = 0; bit < 4; ++bit)
        castling_[bit]->setChecked(((diagram.castling.bits() >> bit) & 1U) != 0);
    enPassant_->clear();
    enPassant_->addItem(diagram.enPassant ? nameOf(*diagram.enPassant) : QString());
    refresh();
}

void PositionEditor::refresh()
{
    diagram_.sideToMove = static_cast<chess::Colour>(mover_->currentIndex());
    const unsigned possible = chess::possibleCastling(diagram_.pieces).bits();
    unsigned rights = 0;
    for (unsigned bit = 0; bit < 4; ++bit) {
        castling_[bit]->setEnabled(((possible >> bit) & 1U) != 0);
        castling_[bit]->setChecked(castling_[bit]->isChecked() && castling_[bit]->isEnabled());
        rights |= (castling_[bit]->isChecked() ? 1U : 0U) << bit;
    }
    diagram_.castling = chess::CastlingRights::fromBits(rights);

    const QString chosen = enPassant_->currentText();
    const chess::Bitboard passed = possibleEnPassant(diagram_.pieces, diagram_.sideToMove);
    enPassant_->clear();
    enPassant_->addItem(tr("none"));
    for (std::size_t square = 0; square < chess::squareCount; ++square) {
        if (contains(passed, static_cast<chess::Square>(square)))
            enPassant_->addItem(nameOf(static_cast<chess::Square>(square)));
    }
    enPassant_->setCurrentIndex(std::max(0, enPassant_->findText(chosen)));
    diagram_.enPassant = chess::squareNamed(enPassant_->currentText());

    const Result<chess::Position> position = positionOf(diagram_);
    ok_->setEnabled(position.has_value());
    verdict_->setForegroundRole(position ? QPalette::PlaceholderText : QPalette::BrightText);
    verdict_->setText(position ? fenOf(diagram_) : position.error().message);
    board_->update();
}

void PositionEditor::put(chess::Square square, bool erase)
{
    std::optional<chess::Piece> &standing = diagram_.pieces.at(chess::indexOf(square));
    const chess::Piece picked = palettePiece(palette_->checkedId());
    const bool takesOff = erase || standing == picked;
    if (!takesOff && picked.kind == chess::PieceKind::King)
        std::ranges::replace(diagram_.pieces, std::optional(picked), std::optional<chess::Piece>());
    standing = takesOff ? std::nullopt : std::optional(picked);
    diagram_.halfmoveClock = 0;
    refresh();
}

bool PositionEditor::eventFilter(QObject *watched, QEvent *event)
{
    const ChessGrid grid(ChessGrid::fit(board_->rect()), bottom_);
    if (watched == board_ && event->type() == QEvent::Paint) {
        QPainter painter(board_);
        painter.setRenderHint(QPainter::Antialiasing);
        grid.paintSquares(painter);
        grid.paintPieces(painter, diagram_.pieces);
    } else if (watched == board_ && event->type() == QEvent::MouseButtonRelease) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        if (const std::optional<chess::Square> square = grid.squareAt(mouse->position()))
            put(*square, mouse->button() == Qt::RightButton);
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace lab
