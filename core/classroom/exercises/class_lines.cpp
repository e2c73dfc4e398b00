#include "core/classroom/exercises/class_lines.h"

#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

#include <span>

namespace lab::exercises {
namespace {

struct ClassLine {
    int number = 0;
    QString text;
    /// Numbered, or after a bullet.
    bool isItem = false;
    /// A blank line or a rule follows it.
    bool endsParagraph = false;
    Student student;
    /// What was taken for the name goes on with further cells.
    bool hasMoreCells = false;
};

QRegularExpression anyWordOf(const QString &words)
{
    return QRegularExpression(R"((?<!\p{L})(?:)" + words + R"()(?!\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

/// Takes the commas out of "13,520,001" before they can be taken for the ends of cells.
QString withIdUngrouped(QString line)
{
    static const QRegularExpression grouped(
        R"((?<![\p{L}\d.])[1-9]\d{0,2}(?:([, ])\d{3}(?:\1\d{3})+|,\d{3}(?="))(?![\p{L}\d]))");
    const QRegularExpressionMatch match = grouped.match(line);
    return match.hasMatch()
               ? line.replace(match.capturedStart(), match.capturedLength(), tidiedId(match.captured()))
               : line;
}

ClassLine classLineOf(int number, const QString &text)
{
    static const QString id = R"re("?'?([\p{L}./-]*\d[\p{L}\d./+-]*)"?)re";
    static const QRegularExpression counter(
        R"(^(?:\d{1,4}[.)]\s+|\d{1,4}[\s,;|]+(?=["']?\p{L}*\d{3})|[-*•]\s+))");
    static const QRegularExpression idFirst(u'^' + id + R"((?:[\s,;|]+(?:[-–] )?(.*))?$)");
    static const QRegularExpression idLast(R"(^(.*?)(?:\s*[\t,;|]\s*|\s+(?:[-–]\s+|\()?(?=\p{L}*\d{5})))" +
                                           id + R"(\)?$)");
    static const QRegularExpression margins(R"(^[\s,;|]+|[\s,;|]+$)");
    static const QRegularExpression inQuotes(R"re(^"((?:[^"]|"")*+)"$)re");
    static const QRegularExpression moreCells(R"([\t;|@]|,\S|\d{5})");
    ClassLine read{number, QString(text).remove(margins)};
    QString line = withIdUngrouped(read.text);
    read.isItem = line.contains(counter);
    line.remove(counter);
    QString name = line;
    if (const QRegularExpressionMatch first = idFirst.match(line); first.hasMatch()) {
        read.student.id = tidiedId(first.captured(1));
        name = first.captured(2);
    } else if (const QRegularExpressionMatch last = idLast.match(line); last.hasMatch()) {
        read.student.id = tidiedId(last.captured(2));
        name = last.captured(1);
    }
    if (const QRegularExpressionMatch whole = inQuotes.match(name); whole.hasMatch())
        name = whole.captured(1).replace("\"\"", "\"");
    else
        read.hasMoreCells = name.contains(moreCells);
    read.student.name = withoutCsvGuard(name).simplified();
    return read;
}

std::vector<ClassLine> classLinesOf(const QString &text)
{
    // Cut far past what a student may have, because the patterns take quadratic time.
    constexpr qsizetype longestLine = 2000;
    std::vector<ClassLine> lines;
    int number = 0;
    for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QString line = whole.trimmed().left(longestLine).toString();
        if (isCommentLine(line))
            continue;
        if (saysSomething(line))
            lines.push_back(classLineOf(number, line));
        else if (!lines.empty())
            lines.back().endsParagraph = true;
    }
    if (!lines.empty())
        lines.back().endsParagraph = false;
    return lines;
}

/// The same as signsOfTitle, for the first of these lines, whose last is a student's.
int signsOfFirstLine(std::span<const ClassLine> lines)
{
    const ClassLine &line = lines.front();
    const ClassLine &usual = lines.back();
    if (lines.size() == 1 || (line.isItem && usual.isItem) || areIdsAlike(line.student.id, usual.student.id))
        return 0;
    const auto below = lines.subspan(1);
    const auto hasId = [](const ClassLine &other) { return !other.student.id.isEmpty(); };
    const auto hasNumber = [](const ClassLine &other) { return other.student.id.toLongLong() > 0; };
    const bool standsOut = (!hasNumber(line) && std::ranges::all_of(below, hasNumber)) ||
                           (line.endsParagraph && std::ranges::none_of(below, &ClassLine::endsParagraph)) ||
                           (!hasId(line) && std::ranges::all_of(below, hasId));
    const bool lacksNumber = !line.isItem && std::ranges::all_of(below, &ClassLine::isItem);
    // "007 Siti" above bare names has digits too, so they never settle it together with the layout.
    const int worded = signsOfTitle(line.text, usual.text);
    return worded + (lacksNumber || (standsOut && (!hasId(line) || worded != 1)) ? 1 : 0);
}

/// How many lines without an id follow students who have ids, as a signature does.
std::size_t linesAfterIds(std::span<const ClassLine> lines)
{
    std::size_t end = lines.size();
    while (end > 0 && lines[end - 1].student.id.isEmpty())
        --end;
    return end > 1 && areIdsAlike(lines[end - 1].student.id, lines[end - 2].student.id) ? lines.size() - end
                                                                                        : 0;
}

} // namespace

QString tidiedId(const QString &cell)
{
    static const QRegularExpression grouped(R"(^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]00?)?$)");
    static const QRegularExpression decimal(R"(^(\d{4,})[.,]00?$)");
    QString id = normalised(cell, QString::NormalizationForm_KC);
    if (const QRegularExpressionMatch match = grouped.match(id); match.hasMatch())
        return match.captured(1).remove(match.captured(2));
    return id.replace(decimal, "\\1");
}

bool areIdsAlike(const QString &one, const QString &other)
{
    return std::ranges::any_of(one, [](QChar sign) { return sign.isDigit(); }) &&
           std::ranges::equal(one, other, [](QChar a, QChar b) { return a.isDigit() == b.isDigit(); });
}

bool saysSomething(const QString &text)
{
    static const QRegularExpression sign(R"([\p{L}\p{N}])");
    return text.contains(sign);
}

bool isCommentLine(const QString &line)
{
    return line.startsWith("# ") || line.startsWith("## ") || line.startsWith("//") || line.startsWith("```");
}

int signsOfTitle(const QString &line, const QString &usual)
{
    static const QRegularExpression neverInNames = anyWordOf(
        "class|classes|roster|students|course|semester|attendance|participants|section|university|department|"
        "exported|generated|daftar|kelas|mahasiswa|siswa|peserta|kuliah|absensi|presensi|universitas|institut|"
        "fakultas|prodi|jurusan|angkatan|praktikum|kelompok|algorithms?|algoritma|informatika|intelligence|kecerdasan");
    static const QRegularExpression rareInNames = anyWordOf(
        "list|names?|student|week|quiz|exam|group|lab|data|report|export|spring|fall|autumn|term|year|computer|science|"
        "introduction|search|nama|minggu|kuis|ujian|tugas|tahun|laporan|teknik|ilmu|ganjil|genap|dosen");
    static const QRegularExpression label("[:=]\\s*\\S|:$");
    static const QRegularExpression digit(R"(\d)");
    const auto alone = [&](const QRegularExpression &sign) {
        return line.contains(sign) && !usual.contains(sign) ? 1 : 0;
    };
    const auto ownWords = [&](const QRegularExpression &words) {
        int count = 0;
        for (const QRegularExpressionMatch &match : words.globalMatch(line))
            count += usual.contains(match.captured(), Qt::CaseInsensitive) ? 0 : 1;
        return count;
    };
    return (2 * ownWords(neverInNames)) + ownWords(rareInNames) +
           (line.indexOf(label) > 0 ? 2 * alone(label) : 0) + alone(digit);
}

bool isTotalLine(const QString &line, const Student &student, const Student &before)
{
    static const QRegularExpression total(
        R"(^[^\p{L}\p{N}]*(?:grand )?(total|jumlah|sum)(?: (?:of )?(?:students?|mahasiswa|siswa|peserta))?(?:\P{L}*|\P{L}*\d (?:students?|mahasiswa|siswa|peserta|orang)\.?)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = total.match(line);
    if (!match.hasMatch())
        return false;
    if (student.name.compare(match.captured(1), Qt::CaseInsensitive) != 0)
        return true;
    // Sum is a name as well. The others are not, unless they come with an id like everybody's.
    return student.name.compare("sum", Qt::CaseInsensitive) == 0
               ? !student.id.isEmpty() && before.id.isEmpty()
               : !areIdsAlike(student.id, before.id);
}

Result<ListedStudents> studentsByLine(const QString &text)
{
    const std::vector<ClassLine> all = classLinesOf(text);
    ListedStudents listed;
    std::span<const ClassLine> lines = all;
    if (all.size() > 1 && isTotalLine(all.back().text, all.back().student, all[all.size() - 2].student))
        lines = lines.first(lines.size() - 1);
    const std::size_t trailing = linesAfterIds(lines);
    const auto signs = [&] {
        return lines.empty() ? 0 : signsOfFirstLine(lines.first(lines.size() - trailing));
    };
    while (signs() > 1)
        lines = lines.subspan(1);
    if (signs() == 1)
        return failureAt(
            lines.front().number,
            fill(
                Text::tr(
                    "%1 could be a title or a student. Delete it, or put a header above the students: ID and Name, or NIM and Nama."),
                quoted(lines.front().text)));
    for (const ClassLine &line : lines) {
        if (line.hasMoreCells)
            return failureAt(
                line.number,
                fill(
                    Text::tr(
                        "%1 is more than an id and a name. Put a header above the students that says which columns those are: ID and Name, or NIM and Nama."),
                    quoted(line.text)));
        listed.push_back({line.number, line.student});
    }
    return listed;
}

} // namespace lab::exercises
