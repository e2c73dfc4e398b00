#include "core/classroom/exercises/class_list.h"

#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QHash>
#include <QRegularExpression>

namespace lab::exercises {
namespace {

enum ClassColumn : std::uint8_t { IdNumber, GivenName, FamilyName, WholeName };

struct Listed {
    int line = 0;
    Student student;
};

QString tidied(const QString &cell)
{
    return withoutCsvGuard(cell).simplified();
}

/// Some exports write a column of whole numbers as decimals.
QString tidiedId(const QString &cell)
{
    static const QRegularExpression decimal(R"(^(\d{4,})[.,]0$)");
    return normalised(cell, QString::NormalizationForm_KC).replace(decimal, "\\1");
}

/// A rule of dashes, or a dash for an empty cell, is nobody.
bool isSomebody(const Student &student)
{
    static const QRegularExpression sign(R"([\p{L}\p{N}])");
    return student.text().contains(sign);
}

std::vector<Listed> listedUnderHeader(const Sheet &sheet)
{
    static const QRegularExpression sum(R"(^(total|jumlah|sum)(\W*|\W+\d.*)$)",
                                        QRegularExpression::CaseInsensitiveOption);
    std::vector<Listed> listed;
    for (const Row &row : sheet.rows) {
        const auto cell = [&](std::size_t column) { return tidied(sheet.cell(row, column)); };
        // A name may come whole, or in two parts of which the first may be headed "Name".
        const QString given = cell(GivenName).isEmpty() ? cell(WholeName) : cell(GivenName);
        const bool whole = !cell(WholeName).isEmpty() && cell(WholeName).contains(cell(FamilyName));
        const Student student{tidiedId(cell(IdNumber)),
                              whole ? cell(WholeName) : (given + u' ' + cell(FamilyName)).trimmed()};
        const bool isSum = &row == &sheet.rows.back() && row.cells.first().contains(sum);
        if (isSomebody(student) && !isSum)
            listed.push_back({row.line, student});
    }
    return listed;
}

/// "Siti", "0123 Siti", "Siti, 0123" or "7. 0123; Siti". Any other comma is part of the name.
Student studentOnLine(QString line)
{
    static const QRegularExpression counter(R"(^(?:\d{1,4}[.)]\s+|\d{1,4}[\s,;|]+(?=\p{L}*\d{3})|[-*•]\s+))");
    static const QRegularExpression idFirst(
        R"re(^"?'?([\p{L}./-]*\d[\p{L}\d./+-]*)"?(?:[\s,;|]+(?:- )?(.*))?$)re");
    static const QRegularExpression idLast(R"re(^(.*?)\s*[\t,;|]\s*"?'?([\p{L}./-]*\d[\p{L}\d./+-]*)"?$)re");
    static const QRegularExpression margins(R"(^[\s,;|]+|[\s,;|]+$)");
    line.remove(margins).remove(counter);
    Student student{{}, line};
    if (const QRegularExpressionMatch first = idFirst.match(line); first.hasMatch())
        student = {first.captured(1), first.captured(2)};
    else if (const QRegularExpressionMatch last = idLast.match(line); last.hasMatch())
        student = {last.captured(2), last.captured(1)};
    if (student.name.size() > 1 && student.name.startsWith(u'"') && student.name.endsWith(u'"'))
        student.name = student.name.mid(1).chopped(1).replace("\"\"", "\"");
    student.name = tidied(student.name);
    return student;
}

std::vector<Listed> listedByLine(const QString &text)
{
    std::vector<Listed> listed;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        // Cut far past what a student may have, because the patterns take quadratic time.
        constexpr qsizetype longestLine = 2000;
        if (const Student student = studentOnLine(line.trimmed().left(longestLine).toString());
            isSomebody(student))
            listed.push_back({number, student});
    }
    return listed;
}

Result<std::vector<Student>> checkedClass(const std::vector<Listed> &listed)
{
    static const QRegularExpression rounded(R"(^\d[.,]\d+E\+\d+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestEntry = 200;
    if (listed.empty())
        return failure(Text::tr("The list names no student."));
    if (listed.size() > largestClass)
        return failure(
            fill(Text::tr("The list has %1 students: the limit is %2."), listed.size(), largestClass));
    const auto withId =
        std::ranges::count_if(listed, [](const Listed &entry) { return !entry.student.id.isEmpty(); });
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
        if (students.empty() && student.id.isEmpty() && withId > 1 && withId + 1 == std::ssize(listed))
            return failureAt(
                line,
                fill(
                    Text::tr(
                        "%1 has no id, unlike all the others. If it is a header, call its columns ID and Name, or NIM and Nama."),
                    quoted(student.name)));
        if (!student.id.isEmpty())
            lines.insert(student.id, line);
        students.push_back(student);
    }
    return students;
}

} // namespace

const QStringList &idHeadings()
{
    static const QStringList headings{"nim",
                                      "npm",
                                      "nrp",
                                      "nis",
                                      "nisn",
                                      "nomorinduk",
                                      "noinduk",
                                      "nomorindukmahasiswa",
                                      "nomormahasiswa",
                                      "studentid",
                                      "studentnumber",
                                      "studentno",
                                      "idnumber",
                                      "matric",
                                      "id"};
    return headings;
}

const QStringList &nameHeadings()
{
    static const QStringList headings{"name",        "nama",          "fullname",  "namalengkap",
                                      "studentname", "namamahasiswa", "namasiswa", "names",
                                      "student",     "students",      "mahasiswa"};
    return headings;
}

Result<std::vector<Student>> parseClassList(const QString &text)
{
    const std::vector<QStringList> headings{idHeadings(),
                                            {"firstname", "givenname", "namadepan"},
                                            {"lastname", "surname", "familyname", "namabelakang"},
                                            nameHeadings()};
    return readSheet(text, headings, mostSheetRows).and_then([&](const Sheet &sheet) {
        return checkedClass(sheet.header ? listedUnderHeader(sheet) : listedByLine(text));
    });
}

Result<std::vector<Student>> readClassList(const QString &path)
{
    return readTextFile(path).and_then([&](const QString &text) {
        return parseClassList(text).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

} // namespace lab::exercises
