#include "core/model/square.h"

#include "core/model/option.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr int fileLetterCount = 26;

int fileOfLetters(const QString &letters)
{
    int number = 0;
    for (const QChar letter : letters.toLower())
        number = (number * fileLetterCount) + (letter.unicode() - u'a') + 1;
    return number - 1;
}

} // namespace

Result<> BoardSize::require(Square square, const QString &option) const
{
    if (contains(square))
        return {};
    return failure(fill(Text::tr("%1 (%2,%3) is off the %4×%5 board, which ends at %6."), squareName(square),
                        square.file + 1, square.rank + 1, width, height, squareName({width - 1, height - 1})),
                   option);
}

Result<BoardSize> parseBoardSize(const QString &text, int largestSide, int smallestSide)
{
    static const QRegularExpression times("[xX×*]");
    const QStringList sides = text.split(times);
    if (sides.size() > 2 || sides.first().trimmed().isEmpty() || sides.last().trimmed().isEmpty())
        return failure(
            fill(Text::tr("%1 is not a size. Write 5, or 4x5 for width and height."), quoted(text)));
    const Result<std::uint64_t> width = parseWhole(sides.first(), toSize(smallestSide), toSize(largestSide));
    const Result<std::uint64_t> height = parseWhole(sides.last(), toSize(smallestSide), toSize(largestSide));
    if (!width || !height) {
        const QString cause = (width ? height : width).error().message;
        return failure(sides.size() == 1 ? cause : fill(Text::tr("In %1: %2"), quoted(text), cause));
    }
    return BoardSize{toInt(*width), toInt(*height)};
}

QString boardSizeText(BoardSize size)
{
    return size.width == size.height ? QString::number(size.width)
                                     : fill(QStringLiteral("%1x%2"), size.width, size.height);
}

QString fileName(int file)
{
    QString name;
    for (int number = file + 1; number > 0; number = (number - 1) / fileLetterCount)
        name.prepend(QChar(u'a' + ((number - 1) % fileLetterCount)));
    return name;
}

QString squareName(Square square)
{
    return fileName(square.file) + QString::number(square.rank + 1);
}

QString squareNames(const std::vector<Square> &squares)
{
    QStringList names;
    for (const Square square : squares)
        names.append(squareName(square));
    return names.join(u' ');
}

Result<std::vector<Square>> parseSquares(const QString &text)
{
    // The last alternative catches whatever is neither a square nor a separator.
    static const QRegularExpression token(
        R"((?:([a-zA-Z]{1,5})|([0-9]{1,8})\s*,\s*)([0-9]{1,8})(?![^\s,;()\[\]])|[^\s,;()\[\]]+)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Square> squares;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const Square square{match.capturedLength(1) > 0 ? fileOfLetters(match.captured(1))
                                                        : match.captured(2).toInt() - 1,
                            match.captured(3).toInt() - 1};
        if (square.file < 0 || square.rank < 0)
            return failure(
                fill(Text::tr("%1 is not a square. Write e6, or 5,6 for file and rank, counting from 1."),
                     quoted(match.captured())));
        squares.push_back(square);
    }
    return squares;
}

Result<std::optional<Square>> parseSquare(const QString &text)
{
    return parseSquares(text).and_then(
        [&](const std::vector<Square> &squares) -> Result<std::optional<Square>> {
            if (squares.size() > 1)
                return failure(fill(Text::tr("%1 is more than one square."), quoted(text)));
            return squares.empty() ? std::nullopt : std::optional(squares.front());
        });
}

} // namespace lab
