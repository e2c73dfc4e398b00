#include "core/io/file_ending.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lab {

Result<> checkEnding(const QString &path, const QStringList &fitting)
{
    static const QStringList pictures =
        QStringLiteral("png svg svgz pdf gif jpg jpeg bmp webp avif tif tiff ico eps ps mp4 webm avi mov")
            .split(u' ');
    static const QStringList others =
        QStringLiteral(
            "csv tsv json xml yaml yml html htm md markdown tex rtf doc docx odt xls xlsx ods ppt pptx odp "
            "zip gz bz2 xz 7z tar dot gv graphml gml gexf tgf gr pgn epd fen tree lab lesson")
            .split(u' ');
    const QString ending = QFileInfo(path).suffix().toLower();
    const bool isSynonym =
        (ending == "gv" && fitting.contains("dot")) || (ending == "markdown" && fitting.contains("md"));
    if (fitting.contains(ending) || isSynonym || !(pictures.contains(ending) || others.contains(ending)))
        return {};
    return failure(fill(pictures.contains(ending)
                            ? Text::tr("%1 is the name of a picture, but this is text. Endings that fit: %2.")
                            : Text::tr("%1 is the name of another kind of file. Endings that fit: %2."),
                        quoted(QFileInfo(path).fileName()), u'.' + fitting.join(", .")),
                   "output");
}

Result<TextFormat> textFormatOf(const QString &path)
{
    return checkEnding(path, {"txt", "csv", "json"}).map([&] {
        const QString ending = QFileInfo(path).suffix().toLower();
        if (ending == "json")
            return TextFormat::Json;
        return ending == "csv" ? TextFormat::Csv : TextFormat::Text;
    });
}

Result<TextFormat> textFormatOf(const QString &path, const TextExport &text)
{
    if (text.filter.isEmpty())
        return textFormatOf(path);
    static const QRegularExpression pattern("\\*\\.(\\w+)");
    QStringList endings;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text.filter))
        endings.append(match.captured(1));
    return checkEnding(path, endings).map([] { return TextFormat::Text; });
}

} // namespace lab
