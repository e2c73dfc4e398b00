#include "core/classroom/exercises/notation.h"

#include "core/base/text.h"
#include "core/model/puzzle.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

/// "(5,6)" as "e6".
QString withSquareNames(const QString &text)
{
    static const QRegularExpression pair(R"(\(\s*([1-9]\d{0,3})\s*,\s*(\d{1,4})\s*\))");
    QString named;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pair.globalMatch(text)) {
        named += text.mid(copied, match.capturedStart() - copied) + u' ' +
                 fileName(match.captured(1).toInt() - 1) + match.captured(2) + u' ';
        copied = match.capturedEnd();
    }
    return named + text.mid(copied);
}

} // namespace

Notation notationOf(const Setup &setup)
{
    return setup.puzzle().notation != nullptr ? setup.puzzle().notation(setup) : Notation();
}

Notation squareNotation(BoardSize board, Place root)
{
    const auto find = [board](const QString &word) -> std::optional<NodeKey> {
        const std::optional<Square> square = parseSquare(word).value_or(std::nullopt);
        return square && board.contains(*square) ? std::optional(NodeKey::at(board.placeOf(*square)))
                                                 : std::nullopt;
    };
    return {.respell = withSquareNames,
            .names = Spelling{.find = find,
                              .root = NodeKey::at(root),
                              .unknown = Text::tr("%1 is not a square of this board."),
                              .gluedName = R"(\D+\d+|.)"}};
}

double writtenValue(const Setup &setup, Cost cost)
{
    return setup.costValue(cost) / notationOf(setup).valueUnit;
}

} // namespace lab::exercises
