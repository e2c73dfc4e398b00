#include "app/commands.h"
#include "app/request.h"
#include "core/formats/json_writer.h"
#include "core/formats/rows.h"
#include "core/model/registry.h"

namespace lab {
namespace {

QString indentedColumns(const std::vector<QStringList> &rows)
{
    QString text;
    for (const QString &line : alignedColumns(rows, 2).split(u'\n', Qt::SkipEmptyParts))
        text += "    " + line + u'\n';
    return text;
}

QString puzzleText(const Puzzle &puzzle)
{
    std::vector<QStringList> algorithms;
    for (const Algorithm &algorithm : puzzle.blank()->algorithms())
        algorithms.push_back({algorithm.name, algorithm.summary});
    std::vector<QStringList> examples;
    for (const Example &example : puzzle.examples())
        examples.push_back({example.name, example.title});
    return QString(puzzle.name) + "\n  " + Text::tr("Algorithms:") + u'\n' + indentedColumns(algorithms) +
           "  " + Text::tr("Examples:") + u'\n' + indentedColumns(examples);
}

QString puzzleJson(const Puzzle &puzzle)
{
    QStringList algorithms;
    for (const Algorithm &algorithm : puzzle.blank()->algorithms())
        algorithms.append(JsonObject()
                              .addText("name", algorithm.name)
                              .addText("title", algorithm.title)
                              .addText("summary", algorithm.summary)
                              .text());
    QStringList examples;
    for (const Example &example : puzzle.examples())
        examples.append(JsonObject()
                            .addText("name", example.name)
                            .addText("title", example.title)
                            .addText("algorithm", example.algorithm)
                            .text());
    return JsonObject()
        .addText("puzzle", puzzle.name)
        .addText("title", puzzle.title())
        .add("algorithms", u'[' + algorithms.join(", ") + u']')
        .add("examples", u'[' + examples.join(", ") + u']')
        .text();
}

QString puzzleCsv(const Puzzle &puzzle)
{
    const auto row = [&](const char *kind, const QString &name, const QString &title) {
        return QStringList{puzzle.name, kind, name, csvText(title)}.join(u',') + u'\n';
    };
    QString rows;
    for (const Algorithm &algorithm : puzzle.blank()->algorithms())
        rows += row("algorithm", algorithm.name, algorithm.title);
    for (const Example &example : puzzle.examples())
        rows += row("example", example.name, example.title);
    return rows;
}

QString listing(TextFormat format)
{
    const auto each = [](QString (*describe)(const Puzzle &)) {
        QStringList parts;
        for (const Puzzle *puzzle : puzzles())
            parts.append(describe(*puzzle));
        return parts;
    };
    switch (format) {
    case TextFormat::Json: return "[\n" + each(puzzleJson).join(",\n") + "\n]\n";
    case TextFormat::Csv: return "puzzle,kind,name,title\n" + each(puzzleCsv).join(QString());
    case TextFormat::Text: break;
    }
    return each(puzzleText).join(u'\n');
}

} // namespace

Result<> runList(const Invocation &invocation)
{
    return formatOf(invocation).and_then([&](TextFormat format) {
        return deliver(invocation, listing(format));
    });
}

} // namespace lab
