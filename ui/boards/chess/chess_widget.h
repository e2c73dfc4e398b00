#pragma once

#include "core/puzzles/chess/chess_setup.h"
#include "core/puzzles/chess/files/chess_file.h"
#include "ui/boardkit/match/match_widget.h"
#include "ui/boards/chess/chess_grid.h"
#include "ui/boards/chess/chess_painter.h"

namespace lab {

class ChessWidget final : public MatchWidget {
    Q_OBJECT

public:
    explicit ChessWidget(Workbench &bench);

    const BoardPainter &boardPainter() const override { return painter_; }
    QList<QWidget *> makeExtraViews() override;
    QList<QAction *> makeTryCommands() override;
    bool openFile(const QString &path) override;
    ChessGrid grid() const { return {viewport(), setup().bottomColour()}; }
    std::optional<Target> targetAt(QPointF point) const override;
    std::optional<QRectF> boxOf(Place place) const override;

protected:
    Spots spots() override;
    qreal largestScale() const override { return 300; }
    MoveListView *makeMoveList() override;
    void startNewGame() override;
    void showHint(std::optional<Place> move) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const ChessSetup &setup() const { return static_cast<const ChessSetup &>(bench().setup()); }
    void select(std::optional<chess::Square> square);
    void tryMove(chess::Square from, chess::Square to, bool dragged);
    void askForPromotion(chess::Square from, chess::Square to);
    void use(chess::Move move, bool dragged);

    // The commands, in chess_commands.cpp.
    void addCommands();
    void showChessCommands();
    void explain(Place move);
    void offerDraw();
    void agreeDraw();
    void editPosition();
    void paste();
    /// `path` is empty for pasted text.
    void read(const QString &path, const std::function<Result<chess::ChessFile>()> &source);
    void readInOtherEncoding(const QString &path);
    void offerGames(const chess::ChessFile &file);
    void open(const chess::GameRecord &record, const QString &description, const QString &path = {});

    ChessPainter painter_;
    bool asksWhyNot_ = false;
    /// Whether the press that is down was on the piece already selected, so that its release lets go.
    bool pressedSelected_ = false;
    QAction *draw_ = nullptr;
    Worker analyst_;
    Worker reader_;
};

} // namespace lab
