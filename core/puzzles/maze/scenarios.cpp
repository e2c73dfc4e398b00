#include "core/puzzles/maze/scenarios.h"

#include "core/formats/text_file.h"
#include "core/puzzles/maze/maze_setup.h"

#include <QDir>
#include <QRegularExpression>

namespace lab::maze {
namespace {

Result<Assignments> mapBeside(const Batch::File &file)
{
    return parseScenarios(file.text, file.mostProblems)
        .and_then([&](const auto &scenarios) -> Result<Assignments> {
            const Scenario &first = scenarios.front();
            const QString path = QFileInfo(file.path).dir().filePath(first.map);
            if (QFileInfo::exists(path))
                return Assignments{{"file", path}};
            return failureAt(
                first.line,
                fill(Text::tr("The map %1 is not beside the list. Name it with --file."), quoted(first.map)));
        });
}

Result<std::vector<Batch::Problem>> problemsOn(const Grid &grid, const std::vector<Scenario> &scenarios)
{
    std::vector<Batch::Problem> problems;
    for (const auto &[line, map, size, from, to] : scenarios) {
        if (map != scenarios.front().map)
            return failureAt(
                line, fill(Text::tr("This scenario is for %1, and the first for %2. A list has one map."),
                           quoted(map), quoted(scenarios.front().map)));
        if (size != grid.size())
            return failureAt(line,
                             fill(Text::tr("This scenario is for %1, of %2×%3, but the maze is %4×%5."),
                                  quoted(map), size.width(), size.height(), grid.width(), grid.height()));
        problems.push_back({line, cellNames({from, to}), {{"from", cellName(from)}, {"to", cellName(to)}}});
    }
    return problems;
}

} // namespace

Result<std::vector<Scenario>> parseScenarios(const QString &text, std::size_t most)
{
    // Any run of blanks, or of what a spreadsheet writes between and around cells, parts two fields.
    static const QString gap = R"([\s,;"]++)";
    static const QRegularExpression nothing(R"(^[\s,;"]*+(version[\s,;"]++1([.,]0)?[\s,;"]*+)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression fields(
        R"(^[\s"]*+[0-9]++)" + gap + R"(([^\t,;"]{0,300}?[^\s,;"0-9][0-9]*))" +
        (gap + "([0-9]{1,9})").repeated(6) + gap + R"([0-9]++([.,][0-9]++)?[\s,;"]*+$)");
    static const QRegularExpression folders(R"(^.*[/\\])");
    std::vector<Scenario> scenarios;
    int line = 0;
    for (const QStringView row : qTokenize(text, u'\n')) {
        ++line;
        if (row.isEmpty() || row.contains(nothing))
            continue;
        const QRegularExpressionMatch match = fields.match(row);
        if (!match.hasMatch())
            return failureAt(line,
                             fill(Text::tr("%1 is not a scenario of version 1: a bucket, the map, its width "
                                           "and height, the start's x and y, the goal's, and the length."),
                                  quoted(row.toString())));
        if (scenarios.size() == most)
            return failure(fill(Text::tr("There are too many scenarios: the limit is %1."), grouped(most)));
        const auto number = [&](int field) { return match.capturedView(field).toInt(); };
        scenarios.push_back({line,
                             match.captured(1).remove(folders),
                             {number(2), number(3)},
                             {number(4), number(5)},
                             {number(6), number(7)}});
    }
    if (scenarios.empty())
        return failure(Text::tr("The list has no scenarios."));
    return scenarios;
}

Batch scenarioBatch()
{
    return {.flag = "scenarios",
            .help =
                Text::tr("Solve each start and goal of this Moving AI list. Without --file, the map that it "
                         "names must lie beside it."),
            .field = "scenario",
            .rivals = {"from", "to"},
            .read =
                [](const Batch::File &file, const Setup &base) {
                    return parseScenarios(file.text, file.mostProblems).and_then([&](const auto &scenarios) {
                        return problemsOn(static_cast<const MazeSetup &>(base).grid, scenarios);
                    });
                },
            .implies = mapBeside,
            .isUniform = true};
}

} // namespace lab::maze
