#include "core/classroom/exercises/class_list.h"

#include "core/base/text.h"
#include "core/classroom/exercises/class_lines.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QHash>
#include <QRegularExpression>

namespace lab::exercises {
namespace {

enum ClassColumn : std::uint8_t { IdNumber, GivenName, FamilyName, WholeName };

Student studentInRow(const Sheet &sheet, const Row &row)
{
    const auto cell = [&](std::size_t column) {
        const QString text = withoutCsvGuard(sheet.cell(row, column)).simplified();
        return saysSomething(text) ? text : QString();
    };
    // A name may come whole, or in two parts of which the first may be headed "Name".
    const QString given = cell(GivenName).isEmpty() ? cell(WholeName) : cell(GivenName);
    const bool whole = !cell(WholeName).isEmpty() && cell(WholeName).contains(cell(FamilyName));
    return {tidiedId(cell(IdNumber)), whole ? cell(WholeName) : (given + u' ' + cell(FamilyName)).trimmed()};
}

bool hasLetter(const QString &text)
{
    return std::ranges::any_of(text, [](QChar sign) { return sign.isLetter(); });
}

bool hasDigit(const QString &text)
{
    return std::ranges::any_of(text, [](QChar sign) { return sign.isDigit(); });
}

/// "Nama Dosen Wali" is never read as the student's name, but nor are the names left out without a word.
Result<> checkNameColumn(const Sheet &sheet, const Row &header)
{
    static const QRegularExpression name("nama|name", QRegularExpression::CaseInsensitiveOption);
    const QStringList doubtful = header.cells.filter(name);
    if (sheet.columns[GivenName] || sheet.columns[FamilyName] || sheet.columns[WholeName] ||
        doubtful.isEmpty())
        return {};
    return failureAt(
        header.line,
        fill(
            Text::tr(
                "%1 may not be the student's own name. Call that column Name or Nama if it is, and delete it if not."),
            quoted(doubtful.first())));
}

/// The header's cells, with the empty ones at its end: those columns are there, and have no heading.
qsizetype widthOfHeader(const QString &text, const Sheet &sheet, const Row &header)
{
    QStringView line;
    int number = 0;
    for (const QStringView next : QStringView(text).tokenize(u'\n')) {
        line = next;
        if (++number == header.line)
            break;
    }
    return std::max(header.cells.size(), line.count(sheet.separator) + 1);
}

Result<ListedStudents> studentsBelowHeader(const Sheet &sheet, qsizetype width)
{
    ListedStudents listed;
    for (const Row &row : sheet.rows) {
        const Student student = studentInRow(sheet, row);
        const QString line = row.cells.join(u' ');
        const bool isTotal = &row == &sheet.rows.back() && !listed.empty() &&
                             isTotalLine(line, student, listed.back().student);
        const bool isNobody = student.text().isEmpty();
        // A row that is only numbered, or the second row of a header.
        const bool isSpare =
            isNobody && (!hasLetter(line) || (&row == &sheet.rows.front() && row.cells.first().isEmpty() &&
                                              !line.contains(u'@')));
        if (isTotal || isSpare || (row.cells.size() == 1 && isCommentLine(line)))
            continue;
        if (row.cells.size() > width)
            return failureAt(
                row.line,
                Text::tr(
                    "This row has more cells than the header. Put a name or an id with commas in quotes, or give the extra column a heading."));
        const bool isRemark = student.name.isEmpty() && !hasDigit(student.id) && !listed.empty() &&
                              hasDigit(listed.back().student.id);
        if (isNobody || isRemark || (!student.name.isEmpty() && !hasLetter(student.name)))
            return failureAt(
                row.line,
                fill(Text::tr(
                         "%1 has no student's id or name where the header says. Mend the row, or delete it."),
                     quoted(line.simplified())));
        listed.push_back({row.line, student});
    }
    return listed;
}

/// Sorting a list with its header leaves students above it.
Result<> checkTitles(const Sheet &sheet, const Row &header, const ListedStudents &listed)
{
    static const QRegularExpression betweenCells(R"([\s,;|"]+)");
    // An id this short may as well be the year or the week in a title.
    constexpr qsizetype yearDigits = 4;
    if (sheet.above.empty() || listed.empty())
        return {};
    const Student &usual = listed.front().student;
    const auto isTitle = [&](const Row &row) {
        return isCommentLine(row.cells.first()) || signsOfTitle(row.cells.join(u' '), usual.name) > 0;
    };
    const bool looksTitled =
        std::ranges::any_of(sheet.above, isTitle) || sheet.above.back().line + 1 < header.line;
    for (const Row &row : sheet.above) {
        const Student student = studentInRow(sheet, row);
        const bool isWhole = row.cells.size() == header.cells.size() && hasLetter(student.name);
        const bool isNumbered = row.cells.first().toInt() > 0;
        const bool holdsId =
            std::ranges::any_of(row.cells.join(u' ').split(betweenCells),
                                [&](const QString &word) { return areIdsAlike(tidiedId(word), usual.id); });
        const bool isWorded = signsOfTitle(row.cells.join(u' '), usual.text()) > 0;
        const bool couldBeStudent = usual.id.isEmpty()
                                        ? isWhole && (isNumbered || !looksTitled)
                                        : areIdsAlike(student.id, usual.id) ||
                                              (holdsId && (usual.id.size() > yearDigits || !isWorded)) ||
                                              (isWhole && hasDigit(student.id) && !isWorded);
        if (couldBeStudent && !isCommentLine(row.cells.first()))
            return failureAt(
                row.line,
                fill(Text::tr(
                         "%1 stands above the header, but could be a student. Move it below, or delete it."),
                     quoted(row.cells.join(u' ').simplified())));
    }
    return {};
}

Result<ListedStudents> studentsInTable(const QString &text, const Sheet &sheet, const Row &header)
{
    return checkNameColumn(sheet, header)
        .and_then([&] { return studentsBelowHeader(sheet, widthOfHeader(text, sheet, header)); })
        .and_then([&](const ListedStudents &listed) {
            return checkTitles(sheet, header, listed).map([&] { return listed; });
        });
}

/// A signature below the list, or a row of full marks, has words where a name would be but no id.
Result<ListedStudents> checkedIds(const ListedStudents &listed)
{
    const auto anyId = [&](const auto &test) {
        return std::ranges::any_of(listed, [&](const ListedStudent &each) { return test(each.student.id); });
    };
    const bool hasIds = anyId([](const QString &id) { return !id.isEmpty(); });
    const bool areNumbers =
        anyId(hasDigit) && !anyId([](const QString &id) { return hasDigit(id) && hasLetter(id); });
    for (const auto &[line, student] : listed) {
        if (areNumbers ? !hasDigit(student.id) : hasIds && student.id.isEmpty())
            return failureAt(
                line,
                fill(
                    Text::tr(
                        "%1 has no id, though other rows have one. Give the student an id, or delete the row."),
                    quoted(student.text())));
    }
    return listed;
}

Result<std::vector<Student>> checkedClass(const ListedStudents &listed)
{
    static const QRegularExpression rounded(R"(^\d(?:[.,]\d+)?E\+\d+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestEntry = 200;
    if (listed.empty())
        return failure(Text::tr("The list names no student."));
    if (listed.size() > largestClass)
        return failure(
            fill(Text::tr("The list has %1 students: the limit is %2."), listed.size(), largestClass));
    QHash<QString, int> lines;
    std::vector<Student> students;
    for (const auto &[line, student] : listed) {
        if (student.text().size() > longestEntry)
            return failureAt(line, fill(Text::tr("%1 is too long for a student: the limit is %2 characters."),
                                        quoted(student.text()), longestEntry));
        if (student.id.contains(rounded))
            return failureAt(
                line,
                fill(
                    Text::tr(
                        "The id %1 has been rounded by a spreadsheet. Format its column as text, and save the list again."),
                    quoted(student.id)));
        if (lines.contains(student.id))
            return failureAt(line, fill(Text::tr("The id %1 is also on line %2."), quoted(student.id),
                                        lines.value(student.id)));
        if (!student.id.isEmpty())
            lines.insert(student.id, line);
        students.push_back(student);
    }
    return students;
}

QString ofStudent()
{
    return "(?:mahasiswa|mhs|siswa|murid|peserta(?:didik)?|praktikan)";
}

} // namespace

const QStringList &idHeadings()
{
    static const QStringList headings{
        "(?:nim|npm|nrp){1,2}" + ofStudent() + u'?',
        "nis(?:nisn)?",
        "nisn",
        "(?:nomor|no)(?:(?:induk|pokok)" + ofStudent() + "?|" + ofStudent() + "|nim)",
        "(?:students?|matric(?:ulation)?|roll|registration)(?:id|number|no|idnumber)",
        "idnumber|matric|sid|id" + ofStudent(),
        "id"};
    return headings;
}

const QStringList &nameHeadings()
{
    static const QStringList headings{"nama(?:lengkap)?" + ofStudent() +
                                          "|students?(?:full)?names?|(?:full)?nameof(?:the)?student",
                                      "fullname|namalengkap", "names?|nama", "students?|" + ofStudent()};
    return headings;
}

Result<std::vector<Student>> parseClassList(const QString &text)
{
    const std::vector<QStringList> headings{idHeadings(),
                                            {"(?:student)?(?:first|given)names?|forename|namadepan"},
                                            {"(?:student)?(?:last|sur|family)name|namabelakang"},
                                            nameHeadings()};
    return readSheet(text, headings, mostSheetRows)
        .and_then([&](const Sheet &sheet) {
            return sheet.header ? studentsInTable(text, sheet, *sheet.header) : studentsByLine(text);
        })
        .and_then(checkedIds)
        .and_then(checkedClass);
}

} // namespace lab::exercises
