#include "ui/boards/chess/chess_grid.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/names.h"
#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"
#include "ui/paint/theme.h"

#include <QIcon>

#include <cmath>

namespace lab {
namespace {
/// Mid tones in either theme, so that both colours of pieces stand out.
constexpr std::array<QRgb, 2> chessSquareColours{0xAE8A66, 0xEBDDC0};
} // namespace

QRectF ChessGrid::rectOf(chess::Square square) const
{
    const bool turned = bottom_ == chess::Colour::Black;
    return view_.map(QRectF(turned ? 7 - fileOf(square) : fileOf(square),
                            turned ? rankOf(square) : 7 - rankOf(square), 1, 1));
}

std::optional<chess::Square> ChessGrid::squareAt(QPointF point) const
{
    const QPointF world = view_.unmap(point);
    const auto column = static_cast<int>(std::floor(world.x()));
    const auto row = static_cast<int>(std::floor(world.y()));
    if (column < 0 || column > 7 || row < 0 || row > 7)
        return std::nullopt;
    return bottom_ == chess::Colour::Black ? chess::squareAt(7 - column, row)
                                           : chess::squareAt(column, 7 - row);
}

Spots ChessGrid::spots(const chess::PieceArray &pieces) const
{
    const auto describe = [pieces](std::size_t spot) {
        const QString name = nameOf(static_cast<chess::Square>(spot));
        const std::optional<chess::Piece> piece = pieces.at(spot);
        //: A square, a side and a piece: "e2, White pawn".
        return piece ? fill(Text::tr("%1, %2 %3"), name, nameOf(piece->colour), nameOf(piece->kind)) : name;
    };
    return {
        .count = chess::squareCount,
        .boxOf = [grid = *this](std::size_t spot) { return grid.rectOf(static_cast<chess::Square>(spot)); },
        .describe = describe,
        .first = chess::indexOf(chess::seenBy(bottom_, chess::squareAt(4, 1)))};
}

void ChessGrid::paintSquares(QPainter &painter) const
{
    painter.fillRect(view_.map(QRectF(0, 0, 8, 8)), QColor(chessSquareColours[1]));
    for (int file = 0; file < 8; ++file) {
        for (int rank = file % 2; rank < 8; rank += 2)
            painter.fillRect(rectOf(chess::squareAt(file, rank)), QColor(chessSquareColours[0]));
        const QPointF diagonal = centreOf(chess::squareAt(file, file));
        const QPointF corner = view_.map(QPointF(-0.2, 8.2));
        drawFitted(painter, squareAround({diagonal.x(), corner.y()}, side() / 4), QChar(u'a' + file),
                   side() * 0.26, theme().muted);
        drawFitted(painter, squareAround({corner.x(), diagonal.y()}, side() / 4), QChar(u'1' + file),
                   side() * 0.26, theme().muted);
    }
}

void ChessGrid::paintPieces(QPainter &painter, const chess::PieceArray &pieces) const
{
    for (std::size_t square = 0; square < pieces.size(); ++square) {
        if (const std::optional<chess::Piece> &piece = pieces[square])
            drawChessPiece(painter, rectOf(static_cast<chess::Square>(square)), *piece);
    }
}

void drawChessPiece(QPainter &painter, const QRectF &box, chess::Piece piece)
{
    drawChessPiece(painter, box, static_cast<Piece>(piece.kind), static_cast<PieceColour>(piece.colour));
}

QIcon chessPieceIcon(chess::Piece piece)
{
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawChessPiece(painter, picture.rect(), piece);
    painter.end();
    return {picture};
}

} // namespace lab
