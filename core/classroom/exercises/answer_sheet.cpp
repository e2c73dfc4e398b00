#include "core/classroom/exercises/answer_sheet.h"

#include "core/classroom/exercises/list_text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

enum SheetColumn : std::uint8_t { CodeColumn, IdColumn, NameColumn, FirstPartColumn };

/// What is left of an id once a spreadsheet has taken it for a number: no leading zeros, grouping or ".0".
QString bareId(const QString &id)
{
    static const QRegularExpression trimmings(R"([.,]0{1,2}$|[^\p{L}\p{N}])");
    static const QRegularExpression zeros("^0+(?=.)");
    return id.toCaseFolded().remove(trimmings).remove(zeros);
}

QString bareName(const QString &name)
{
    return plainPunctuation(name).toCaseFolded();
}

template <class Condition>
std::vector<std::size_t> exercisesWhere(const Worksheet &worksheet, const Condition &condition)
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < worksheet.exercises.size(); ++index) {
        if (condition(worksheet.exercises[index]))
            found.push_back(index);
    }
    return found;
}

std::vector<std::size_t> exercisesOfStudent(const Student &student, const Worksheet &worksheet)
{
    std::vector<std::size_t> found;
    if (!student.id.isEmpty())
        found = exercisesWhere(worksheet,
                               [&](const Exercise &exercise) { return exercise.student.id == student.id; });
    if (found.empty() && !student.id.isEmpty())
        found = exercisesWhere(worksheet, [id = bareId(student.id)](const Exercise &exercise) {
            return !id.isEmpty() && bareId(exercise.student.id) == id;
        });
    // A name decides only where no id speaks against it. "1.35E+07" says nothing either way.
    const bool hasId = !student.id.isEmpty() && !student.id.contains("E+", Qt::CaseInsensitive);
    if (found.empty() && !student.name.isEmpty())
        found = exercisesWhere(worksheet, [&, name = bareName(student.name)](const Exercise &exercise) {
            return (!hasId || exercise.student.id.isEmpty()) && bareName(exercise.student.name) == name;
        });
    return found;
}

} // namespace

QString answerSheetCsv(const Worksheet &worksheet, SheetFilling filling)
{
    std::vector<QStringList> rows{{"sheet", "id", "name"}};
    for (const Part part : worksheet.parts)
        rows.front().append(fieldOf(part));
    for (const Exercise &exercise : worksheet.exercises) {
        QStringList &row = rows.emplace_back(
            QStringList{exercise.code, csvText(exercise.student.id), csvText(exercise.student.name)});
        for (const Part part : worksheet.parts) {
            const QString answer = filling == SheetFilling::Key ? exercise.key[part] : QString();
            row.append(part == Part::Value ? answer : csvText(answer));
        }
    }
    return csvFile(rows);
}

Result<std::vector<SheetRow>> parseAnswerSheet(const QString &text, const Worksheet &worksheet)
{
    const std::vector<QStringList> headings{{"sheet", "lembar", "code", "kode"},
                                            idHeadings(),
                                            nameHeadings(),
                                            {"order", "urutan", "trace"},
                                            {"solution", "solusi", "path", "jalur", "bestmove", "move"},
                                            {"value", "cost", "biaya", "manhattansum", "nilai"}};
    const Result<Sheet> sheet = readSheet(text, headings, mostSheetRows);
    if (!sheet)
        return failure(sheet.error());
    const auto has = [&](std::size_t column) { return sheet->columns[column].has_value(); };
    if (!sheet->header || !(has(CodeColumn) || has(IdColumn) || has(NameColumn)))
        return failure(Text::tr(
            "No header says whose answers these are. Keep the first row of the blank answer sheet."));
    const Row header = sheet->header.value_or(Row());
    const auto columnOf = [](Part part) { return FirstPartColumn + static_cast<std::size_t>(part); };
    for (const Part part : worksheet.parts) {
        if (!has(columnOf(part)))
            return failureAt(header.line,
                             fill(Text::tr("The header lacks the column %1."), quoted(fieldOf(part))));
        if (std::ranges::count(header.cells, sheet->cell(header, columnOf(part))) > 1)
            return failureAt(header.line,
                             fill(Text::tr("The header has the column %1 twice."), quoted(fieldOf(part))));
    }

    std::vector<SheetRow> rows;
    for (const Row &row : sheet->rows) {
        const auto cell = [&](std::size_t column) { return withoutCsvGuard(sheet->cell(row, column)); };
        SheetRow read{row.line,
                      cell(CodeColumn).simplified(),
                      {cell(IdColumn).simplified(), cell(NameColumn).simplified()}};
        for (const Part part : worksheet.parts)
            read.answers[part] = cell(columnOf(part));
        read.overflows = row.cells.size() > header.cells.size();
        if (!read.code.isEmpty() || !read.student.text().isEmpty() || read.answers != Answers())
            rows.push_back(std::move(read));
    }
    return rows;
}

Result<std::size_t> exerciseOfRow(const SheetRow &row, const Worksheet &worksheet)
{
    const std::vector<std::size_t> named = exercisesOfStudent(row.student, worksheet);
    if (row.code.isEmpty()) {
        if (named.size() == 1)
            return named.front();
        return failure(named.empty()
                           ? Text::tr("This student is not in the class list.")
                           : Text::tr("Several students go by this. Add the code from the student's page."));
    }
    const std::vector<std::size_t> coded =
        exercisesWhere(worksheet, [code = plainPunctuation(row.code)](const Exercise &exercise) {
            return exercise.code.compare(code, Qt::CaseInsensitive) == 0;
        });
    if (coded.empty())
        return failure(fill(Text::tr("%1 is not a code of this worksheet."), quoted(row.code)));
    if (!named.empty() && std::ranges::count(named, coded.front()) == 0)
        return failure(fill(Text::tr("The code %1 belongs to another student, %2."), row.code,
                            quoted(worksheet.exercises[coded.front()].student.text())));
    return coded.front();
}

} // namespace lab::exercises
