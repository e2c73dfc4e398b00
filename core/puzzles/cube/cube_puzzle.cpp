#include "core/classroom/growth/growth_axis.h"
#include "core/formats/column.h"
#include "core/model/command_line.h"
#include "core/model/formula_option.h"
#include "core/puzzles/cube/census.h"
#include "core/puzzles/cube/cube_check.h"
#include "core/puzzles/cube/cube_setup.h"

#include <QRegularExpression>

namespace lab {
namespace {

QString readPalette(const CubeSetup &setup)
{
    QStringList codes;
    for (const std::uint32_t colour : setup.palette)
        codes.append(u'#' + QString::number(colour, 16).rightJustified(6, u'0'));
    return codes.join(u' ');
}

Result<> writePalette(CubeSetup &setup, const QString &text)
{
    static const QRegularExpression sixCodes(R"(^(#?[0-9a-fA-F]{6} ){6}$)");
    const QString codes = QString(text).replace(u',', u' ').simplified();
    if (!sixCodes.match(codes + u' ').hasMatch())
        return failure(fill(Text::tr("%1 is not six colours such as #ffffff."), quoted(text)));
    std::ranges::transform(codes.split(u' '), setup.palette.begin(),
                           [](const QString &code) { return code.right(6).toUInt(nullptr, 16); });
    return {};
}

Result<> writeRandomCube(CubeSetup &setup, const QString &text)
{
    if (text.trimmed().compare("state", Qt::CaseInsensitive) != 0)
        return parseWhole(text, 1, longestScramble).map([&](std::uint64_t turns) {
            setup.scrambleRandomly(turns);
        });
    setup.scrambleRandomly(std::nullopt);
    return {};
}

std::vector<Option> cubeRuleOptions()
{
    return {
        bindChoice<CubeSetup>(
            {.name = "goal",
             .label = Text::tr("Goal"),
             .help =
                 Text::tr("Each face one colour however the cube is held, or each colour on its own face."),
             .choices = {{"any", Text::tr("Held any way")}, {"fixed", Text::tr("Fixed")}}},
            [](auto &setup) -> auto & { return setup.variant.goal; }),
        bindChoice<CubeSetup>(
            {.name = "metric",
             .label = Text::tr("Metric"),
             .help = Text::tr("Whether a half turn counts as one move or as two."),
             .choices = {{"half", Text::tr("Half turns")}, {"quarter", Text::tr("Quarter turns")}}},
            [](auto &setup) -> auto & { return setup.variant.metric; }),
        formulaOption<CubeSetup>(CubeFormula::variables(), CubeFormula::sample),
        heuristicOption<CubeSetup>(
            {.help =
                 Text::tr("The estimate h. Manhattan can overestimate; the other built-in ones never do."),
             .choices = {{"pattern", Text::tr("Pattern")},
                         {"manhattan", Text::tr("Manhattan")},
                         {"safe-manhattan", Text::tr("Safe Manhattan")},
                         {"none", Text::tr("None")}}}),
    };
}

std::vector<Option> cubeOptions()
{
    std::vector<Option> options{
        bindOption<CubeSetup>(
            {.name = "scramble",
             .label = Text::tr("Scramble"),
             .help = Text::tr("Turns such as \"R U2 F'\", made on the solved cube or on the facelets."),
             .sample = Text::tr("none"),
             .reshapes = true,
             .rivals = {"grow"}},
            [](const CubeSetup &setup) { return turnNames(setup.scramble); },
            [](CubeSetup &setup, const QString &text) {
                return parseScramble(text).map([&](const std::vector<Turn> &turns) {
                    setup.scramble = turns;
                    setup.painting.reset();
                });
            }),
        bindOption<CubeSetup>(
            {.name = "facelets",
             .label = Text::tr("Facelets"),
             .help = Text::tr(
                 "24 letters of faces (URFDLB) or colours (WRGYOB): the faces U R F D L B, each row by row as in the net."),
             .sample = Text::tr("none"),
             .reshapes = true,
             .rivals = {"grow"}},
            [](const CubeSetup &setup) {
                return setup.facelets == solvedFacelets() ? QString() : faceletsText(setup.facelets);
            },
            [](CubeSetup &setup, const QString &text) {
                return (text.trimmed().isEmpty() ? solvedFacelets() : parseFacelets(text))
                    .map([&](const Facelets &colours) {
                        setup.facelets = colours;
                        setup.painting.reset();
                    });
            }),
    };
    std::ranges::move(cubeRuleOptions(), std::back_inserter(options));
    options.push_back(bindOption<CubeSetup>(
        {.name = "random",
         .kind = Option::Kind::Generator,
         .label = Text::tr("Random scramble…"),
         .help = Text::tr(
             "A number of random turns, or \"state\" for any cube, each as likely. The seed decides which."),
         .sample = "5",
         .reshapes = true,
         .rivals = {"scramble", "facelets", "grow"}},
        [](const CubeSetup &) { return QString(); }, writeRandomCube));
    options.push_back(bindChoice<CubeSetup>({.name = "labels",
                                             .label = Text::tr("Labels"),
                                             .help = Text::tr("What is written on the stickers."),
                                             .choices = {{"none", Text::tr("None")},
                                                         {"numbers", Text::tr("Sticker numbers")},
                                                         {"letters", Text::tr("Colour letters")},
                                                         {"shares", Text::tr("Manhattan shares")}}},
                                            &CubeSetup::labels));
    options.push_back(bindOption<CubeSetup>(
        {.name = "painting",
         .kind = Option::Kind::Body,
         .help = Text::tr("Facelets that need not make a real cube yet, as the window saves them."),
         .rivals = {"scramble", "facelets", "random", "grow"}},
        [](const CubeSetup &setup) { return setup.painting ? faceletsText(*setup.painting) : QString(); },
        [](CubeSetup &setup, const QString &text) {
            return text.trimmed().isEmpty() ? Result<>()
                                            : parseFacelets(text, true).map([&](const Facelets &colours) {
                                                  setup.paint(colours);
                                              });
        }));
    options.push_back(bindOption<CubeSetup>(
        {.name = "colours",
         .kind = Option::Kind::Body,
         .help = Text::tr("How to draw the six colours, in the order U R F D L B, each as #rrggbb.")},
        readPalette, writePalette));
    return options;
}

std::vector<Example> cubeExamples()
{
    const auto asTaught = [](const char *scramble, const char *heuristic, const char *labels) {
        return Assignments{{"scramble", scramble},
                           {"goal", "fixed"},
                           {"metric", "quarter"},
                           {"heuristic", heuristic},
                           {"labels", labels}};
    };
    const Assignments deep{{"facelets", "FLRUFBRUBLRBFUDBDDRUDLLF"}, {"labels", "letters"}};
    return {
        {"first", Text::tr("F R, by branch and bound"), "branch-and-bound",
         asTaught("F R", "pattern", "numbers")},
        {"two-turns", Text::tr("F R, with the Manhattan distance"), "branch-and-bound",
         asTaught("F R", "manhattan", "numbers")},
        {"overestimate", Text::tr("Manhattan overestimates: 5 turns for 3"), "branch-and-bound",
         asTaught("F' L' B", "manhattan", "shares")},
        {"pattern", Text::tr("Seven turns, by IDA* with pattern databases"), "idastar", deep},
        {"both-ends", Text::tr("Seven turns, from both ends"), "bidirectional", deep},
        {"blind",
         Text::tr("A blind search meets its limit"),
         "bfs",
         {deep[0], deep[1], {"goal", "fixed"}, {"max-nodes", "20000"}}},
        {"scrambled", Text::tr("A scrambled cube to solve"), "idastar", {{"scramble", "R U' F2 R' U"}}, true},
        {"solved", Text::tr("A solved cube to turn"), fastAlgorithm, {{"labels", "letters"}}},
    };
}

GrowthAxis cubeGrowth(const Setup &setup)
{
    const QString subject = withSeed(fill(Text::tr("Pocket Cube (%1, %2, h: %3)"), chosenLabel(setup, "goal"),
                                          chosenLabel(setup, "metric"), chosenLabel(setup, "heuristic")),
                                     setup);
    const int most = toInt(longestScramble);
    return {"scramble_length", Text::tr("Scramble length"), subject, 1, most, 1, 7, sizedBy("random")};
}

Result<std::vector<Batch::Problem>> readScrambles(const Batch::File &file, const Setup & /*base*/)
{
    const auto isScramble = [](const QString &text) { return parseScramble(text).has_value(); };
    return readColumn(file.text, "scramble", file.mostProblems, isScramble)
        .map([](const std::vector<ListedValue> &values) {
            std::vector<Batch::Problem> problems;
            problems.reserve(values.size());
            for (const auto &[line, text] : values)
                problems.push_back({line, text, {{"scramble", text}}});
            return problems;
        });
}

CommandLine cubeCommandLine()
{
    return {.batch = Batch{
                .flag = "scrambles",
                .help = fill(Text::tr("Solve once for each line of this file, which holds a value for --%1."),
                             QStringLiteral("scramble")),
                .field = "scramble",
                .rivals = {"scramble", "random", "painting"},
                .read = readScrambles,
                .isUniform = true}};
}

} // namespace

exercises::ExerciseKind cubeWorksheets();
exercises::Notation cubeNotation(const Setup &setup);

const Puzzle cubePuzzle{
    .name = "cube",
    .title = [] { return Text::tr("Pocket Cube"); },
    .blank = []() -> std::unique_ptr<Setup> { return std::make_unique<CubeSetup>(); },
    .options = cubeOptions,
    .examples = cubeExamples,
    .exports = [] { return std::vector{censusExport()}; },
    .growth = cubeGrowth,
    .checkHeuristic = checkCubeHeuristic,
    .worksheets = cubeWorksheets,
    .notation = cubeNotation,
    .commandLine = cubeCommandLine,
};

} // namespace lab
