#include "tests/fuzz/readers.h"

#include "core/classroom/exercises/answer_sheet.h"
#include "core/classroom/exercises/grading.h"
#include "core/classroom/lesson/lesson.h"
#include "core/classroom/run_code.h"
#include "core/formats/column.h"
#include "core/formats/text_file.h"
#include "core/puzzles/chess/files/chess_file.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/moves.h"
#include "core/puzzles/chess/uci/uci_commands.h"
#include "core/puzzles/cube/notation.h"
#include "core/puzzles/graph/dot.h"
#include "core/puzzles/graph/graph_exports.h"
#include "core/puzzles/graph/graph_files.h"
#include "core/puzzles/maze/maze_text.h"
#include "core/puzzles/maze/scenarios.h"
#include "core/puzzles/tiles/board_text.h"
#include "core/puzzles/tree/branch.h"
#include "core/run/run.h"

namespace lab::test {
namespace {

/// Writes what was read, reads that, and writes it again.
template <class Value, class Write, class Read>
QString roundTripFault(const Value &value, const Write &write, const Read &read)
{
    const QString written = write(value);
    const auto again = read(written);
    if (!again)
        return "what was written is refused: " + again.error().message + u'\n' + written;
    const QString rewritten = write(*again);
    return rewritten == written ? QString() : "saving changes it:\n" + written + "\nto\n" + rewritten;
}

/// A stranger's set-up is run as soon as it is opened.
void takeFirstSteps(const Document &document)
{
    Job job(document.setup, findAlgorithm(*document.setup, document.algorithm).value());
    if (!job.algorithm.hasSteps() || job.setup->statement().isEmpty())
        return;
    job.limits = {.nodes = 20, .time = std::chrono::milliseconds(50), .megabytes = 64};
    const RunPtr run = record(job, {}, 40);
    for (StepIndex step = 0; step < toInt(run->timeline().size()); ++step)
        Moment(*run, step).sentence();
}

QString graphFault(const Result<Graph> &graph)
{
    return graph ? roundTripFault(*graph, dotText, parseDot) : QString();
}

/// Exports check themselves by reading back, so they are tried too.
template <GraphLayout layout>
QString layoutFault(const QString &text)
{
    const Result<Graph> named = parseGraph(text, {.layout = layout});
    const Result<Graph> found = parseGraph(text);
    // A line of counts can ask for a million nodes, which is slow and shows nothing new.
    const auto isSmall = [](const Result<Graph> &graph) { return graph && graph->nodes.size() < 100; };
    if (isSmall(found))
        layout == GraphLayout::Matrix ? matrixText(*found) : edgeListText(*found);
    return (isSmall(named) ? graphFault(named) : QString()) +
           (isSmall(found) ? graphFault(found) : QString());
}

QString estimatesFault(const QString &text)
{
    static const Graph known = parseGraph("Arad,Sibiu,140\nSibiu,Rimnicu Vilcea,80\na,A,1\n1,2,3").value();
    Graph graph = known;
    if (applyEstimates(graph, text))
        return graphFault(graph);
    return dotText(graph) == dotText(known) ? QString() : "a refused file changed the graph";
}

QString scramblesFault(const QString &text)
{
    const auto isScramble = [](const QString &value) { return parseScramble(value).has_value(); };
    for (const ListedValue &value :
         readColumn(text, "scramble", 100, isScramble).value_or(std::vector<ListedValue>())) {
        const Result<std::vector<Turn>> turns = parseScramble(value.text);
        const Result<Facelets> colours = parseFacelets(value.text);
        QString fault = turns ? roundTripFault(*turns, turnNames, parseScramble) : QString();
        fault += colours ? roundTripFault(*colours, faceletsText,
                                          [](const QString &text) { return parseFacelets(text); })
                         : QString();
        if (!fault.isEmpty())
            return fault;
    }
    return {};
}

/// As one board, and as a list of them.
QString tilesFault(const QString &text)
{
    const auto read = [](const QString &written) { return tiles::parseBoard(written); };
    std::vector<ListedValue> values = tiles::listedBoards(text, 100).value_or(std::vector<ListedValue>());
    values.push_back({1, text});
    QString faults;
    for (const ListedValue &value : values) {
        if (const Result<tiles::Board> board = read(value.text))
            faults += roundTripFault(*board, tiles::boardText, read);
    }
    return faults;
}

QString gameTreeFault(const QString &text)
{
    const Result<Branch> tree = parseTree(text);
    return tree ? roundTripFault(*tree, treeText, parseTree) : QString();
}

QString positionFault(const chess::Position &position)
{
    for (const chess::Move move : chess::legalMoves(position)) {
        if (const QString san = chess::sanOf(position, move); chess::parseMove(position, san) != move)
            return "the move is not read back: " + san;
    }
    return roundTripFault(position, [](const auto &read) { return chess::fenOf(read); }, chess::parseFen);
}

/// Also the lines of UCI, which hold a FEN and moves.
QString fenFault(const QString &text)
{
    const QStringList words = text.simplified().split(u' ');
    if (const Result<chess::GameLine> game = chess::parseUciPosition(words))
        return positionFault(game->position());
    chess::parseUciGo(words, {});
    const Result<chess::Position> position = chess::parseFen(text);
    return position ? positionFault(*position) : QString();
}

/// Also a list of scenarios, and the cells of an option.
QString mazeFault(const QString &text)
{
    maze::parseScenarios(text, 100);
    maze::parseCells(text);
    const Result<maze::Drawing> drawing = maze::parseMaze(text);
    if (const Result<SetupPtr> setup = edited(*mazePuzzle.blank(), {{"rows", text}}))
        takeFirstSteps({*setup, "astar"});
    const auto rowsOf = [](const maze::Drawing &read) { return maze::groundRows(read.grid).join(u'/'); };
    return drawing ? roundTripFault(*drawing, rowsOf, maze::parseMaze) : QString();
}

QString chessFileFault(const QString &text)
{
    const Result<chess::ChessFile> file = chess::ChessFile::fromText(text);
    const auto firstGame = [](const QString &pgn) {
        return chess::ChessFile::fromText(pgn).and_then([](const auto &saved) { return saved.read(1); });
    };
    for (int number = 1; file && toSize(number) <= file->entries().size(); ++number) {
        const Result<chess::GameRecord> game = file->read(number);
        if (QString fault = game ? roundTripFault(*game, chess::pgnOf, firstGame) : QString();
            !fault.isEmpty())
            return fault;
    }
    return {};
}

QString epdFault(const QString &text)
{
    const Result<chess::EpdPosition> line = chess::parseEpd(text.section(u'\n', 0, 0));
    return chessFileFault(text) + (line ? positionFault(line->position) : QString());
}

/// Also worksheet.json, the other file of stored options.
QString labFileFault(const QString &text)
{
    if (const Result<exercises::Worksheet> worksheet = exercises::parseWorksheet(text)) {
        const QString key = exercises::answerSheetCsv(*worksheet, exercises::SheetFilling::Key);
        exercises::gradeSheet(*worksheet, key, exercises::TieRule::Any);
        return roundTripFault(*worksheet, exercises::worksheetJson, exercises::parseWorksheet);
    }
    const Result<Lab> lab = parseLab(text);
    if (!lab)
        return {};
    for (const Lab::Page &page : lab->pages)
        takeFirstSteps(page.document);
    return roundTripFault(*lab, labText, parseLab);
}

/// Also the value of every option, which a lesson spells out.
QString lessonFault(const QString &text)
{
    const Result<Lesson> lesson = parseLesson(text);
    if (!lesson)
        return {};
    for (const LessonPage &page : lesson->pages)
        takeFirstSteps(page.document);
    return roundTripFault(*lesson, lessonText, [](const QString &saved) { return parseLesson(saved); });
}

/// Chance would not find the check digits, so a text that does not begin as a code is made into one. Its
/// lines after the first are packed.
QString runCodeFault(const QString &text)
{
    QByteArray body = text.section(u'\n', 0, 0).toLatin1();
    if (text.contains(u'\n'))
        body +=
            "/z=" +
            qCompress(text.section(u'\n', 1).toUtf8()).mid(4).toBase64().replace('/', ',').replace('=', "");
    const QString digits = QString::number(qChecksum(body), 16).rightJustified(4, u'0');
    const Result<Lab::Page> page =
        parseRunCode(mentionsRunCode(text) ? text : "lab1:" + body + u'/' + digits);
    if (!page)
        return {};
    const auto codeOf = [](const Lab::Page &run) {
        return runCode(run.document, run.step).value_or(QString());
    };
    return roundTripFault(*page, codeOf, parseRunCode);
}

QString classListFault(const QString &text)
{
    const Result<std::vector<exercises::Student>> students = exercises::parseClassList(text);
    if (!students)
        return {};
    exercises::Worksheet worksheet{.parts = {exercises::Part::Value}};
    for (const exercises::Student &student : *students)
        worksheet.exercises.push_back({fill("CODE-%1", worksheet.exercises.size()), student});
    const auto rows =
        decodeText(exercises::answerSheetCsv(worksheet, exercises::SheetFilling::Blank).toUtf8())
            .and_then([&](const QString &csv) { return exercises::parseAnswerSheet(csv, worksheet); });
    if (!rows || rows->size() != students->size())
        return "the blank sheet does not have a row for each student";
    for (std::size_t index = 0; index < rows->size(); ++index) {
        if (exercises::exerciseOfRow((*rows)[index], worksheet) != index)
            return "a row is not known again: " + (*students)[index].text();
    }
    return {};
}

/// Also a trace to check, which is the sheet's order of visits. A title names the puzzle.
QString answerSheetFault(const QString &text)
{
    for (const exercises::Worksheet &worksheet : sampleWorksheets()) {
        if (!text.startsWith(worksheet.puzzle->name))
            continue;
        if (const Result<exercises::Grades> grades =
                exercises::gradeSheet(worksheet, text, exercises::TieRule::Any))
            return exercises::gradesReport(*grades, TextFormat::Csv).isEmpty() ? "no report" : QString();
    }
    return {};
}

} // namespace

std::span<const Reader> readers()
{
    static constexpr std::array all{Reader{"edge-list", layoutFault<GraphLayout::Edges>},
                                    Reader{"matrix", layoutFault<GraphLayout::Matrix>},
                                    Reader{"adjacency", layoutFault<GraphLayout::Adjacency>},
                                    Reader{"dimacs", layoutFault<GraphLayout::Dimacs>},
                                    Reader{"tgf", layoutFault<GraphLayout::Tgf>},
                                    Reader{"graphml", layoutFault<GraphLayout::GraphMl>},
                                    Reader{"estimates", estimatesFault},
                                    Reader{"dot",
                                           [](const QString &text) {
                                               return graphFault(parseDot(text)) +
                                                      graphFault(parseDotFile(text, {}));
                                           }},
                                    Reader{"maze", mazeFault},
                                    Reader{"scrambles", scramblesFault},
                                    Reader{"tiles", tilesFault},
                                    Reader{"tree", gameTreeFault},
                                    Reader{"fen", fenFault},
                                    Reader{"epd", epdFault},
                                    Reader{"pgn", chessFileFault},
                                    Reader{"lab-file", labFileFault},
                                    Reader{"lesson", lessonFault},
                                    Reader{"run-code", runCodeFault},
                                    Reader{"class-list", classListFault},
                                    Reader{"answer-sheet", answerSheetFault}};
    return all;
}

QString faultIn(const Reader &reader, const QByteArray &bytes)
{
    const Result<QString> text = decodeText(bytes);
    return text ? reader.faultWith(*text) : QString();
}

} // namespace lab::test
