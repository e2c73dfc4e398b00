#include "core/classroom/run_code.h"

#include "core/classroom/recipe.h"
#include "core/timeline/recorder.h"

#include <QRegularExpression>
#include <QtEndian>

namespace lab {
namespace {

constexpr qsizetype codeCheckDigits = 4;
constexpr qsizetype mostUnpackedBytes = qsizetype{1} << 20U;
constexpr qsizetype mostCodeFields = 200;
constexpr auto packedFieldStart = "z=";

QRegularExpressionMatch findCodeStart(const QString &text)
{
    static const QRegularExpression start(R"(lab\s*([0-9]{1,6})\s*:)",
                                          QRegularExpression::CaseInsensitiveOption);
    return start.match(text);
}

QString checkDigitsOf(const QString &body)
{
    return QString::number(qChecksum(body.toLatin1()), 16).rightJustified(codeCheckDigits, u'0');
}

/// Leaves only characters to which no shell, and no chat's markup, gives a meaning.
QString escapedForCode(const QString &value)
{
    QByteArray escaped = value.toUtf8().toPercentEncoding(" ,/", "_~");
    // A word processor would make a dash and an ellipsis of these.
    return QString::fromLatin1(escaped.replace(' ', '+').replace("--", "-%2D").replace("..", ".%2E"));
}

QString unescapedFromCode(const QString &value)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(value.toLatin1().replace('+', ' ')));
}

/// Lines of name=value, deflated, in Base64 with a comma for its slash.
QString packedForCode(const Assignments &options)
{
    QByteArrayList lines;
    for (const auto &[name, value] : options)
        lines.append(name.toUtf8() + '=' + value.toUtf8().replace('%', "%25").replace('\n', "%0A"));
    const QByteArray plain = lines.join('\n');
    // Qt's own header, the length, is left out: a reader could not trust it.
    const QByteArray packed = qCompress(plain, 9).mid(sizeof(quint32));
    return packedFieldStart +
           QString::fromLatin1(packed.toBase64(QByteArray::OmitTrailingEquals).replace('/', ','));
}

Result<Assignments> unpackedFromCode(const QString &field)
{
    QByteArray packed(sizeof(quint32), '\0');
    qToBigEndian(static_cast<quint32>(mostUnpackedBytes), packed.data());
    packed += QByteArray::fromBase64(field.section(u'=', 1).toLatin1().replace(',', '/'));
    const QByteArray plain = qUncompress(packed);
    if (plain.isEmpty() || plain.size() > mostUnpackedBytes || plain.count('\n') > mostCodeFields)
        return failure(Text::tr("Its packed part is damaged, or holds more than a run code may."));
    Assignments options;
    for (const QByteArray &line : plain.split('\n')) {
        const qsizetype sign = line.indexOf('=');
        options.push_back({QString::fromUtf8(line.left(sign)),
                           QString::fromUtf8(QByteArray::fromPercentEncoding(line.mid(sign + 1)))});
    }
    return options;
}

/// Drops what no code contains, such as line breaks and the marks of a quoted mail.
QString codeCharactersOf(QStringView text)
{
    QString kept;
    for (const QChar character : text) {
        if (character.category() == QChar::Punctuation_Dash || character == u'−')
            kept += u'-';
        else if (character.unicode() < 128 &&
                 (character.isLetterOrNumber() || QStringView(u"/=+,.%").contains(character)))
            kept += character;
    }
    return kept;
}

/// The check digits also tell where the code ends and the sender's next sentence begins.
std::optional<QString> checkedCodeBody(const QString &text)
{
    std::optional<QString> body;
    qsizetype slash = text.indexOf(u'/');
    for (qsizetype field = 0; field < mostCodeFields && slash >= 0 && slash < longestRunCode; ++field) {
        if (text.mid(slash + 1, codeCheckDigits).toLower() == checkDigitsOf(text.left(slash)))
            body = text.left(slash);
        slash = text.indexOf(u'/', slash + 1);
    }
    return body;
}

Result<Lab::Page> parseCodeBody(const QString &body)
{
    // A value may hold slashes, as a FEN does, but never an equals sign.
    static const QRegularExpression beforeOption("/(?=[^/=]+=)");
    const QStringList fields = body.split(beforeOption);
    const QStringList head = fields.first().split(u'/');
    if (head.size() != 3)
        return failure(Text::tr("It must begin with a puzzle, an algorithm and a step."));
    const Result<std::uint64_t> step = parseWhole(head[2], 0, recordingLimit);
    if (!step)
        return failure(step.error().message, "step");

    Recipe recipe{head[0], {}, head[1], {}};
    for (const QString &field : fields.mid(1)) {
        const Assignment option{field.section(u'=', 0, 0), unescapedFromCode(field.section(u'=', 1))};
        if (field.startsWith(packedFieldStart)) {
            const Result<Assignments> unpacked = unpackedFromCode(field);
            if (!unpacked)
                return failure(unpacked.error());
            recipe.options = *unpacked;
        } else if (option.option == "example") {
            recipe.example = option.value;
        } else {
            recipe.options.push_back(option);
        }
    }
    return followRecipe(recipe).map(
        [&](const Document &document) { return Lab::Page{document, toInt(*step)}; });
}

} // namespace

Result<QString> runCode(const Document &document, StepIndex step)
{
    const Recipe recipe = recipeOf(document);
    QString options;
    qsizetype bytes = 0;
    for (const auto &[name, value] : recipe.options) {
        options += u'/' + name + u'=' + escapedForCode(value);
        bytes += value.toUtf8().size();
    }
    // What fits on a slide stays readable.
    if (constexpr qsizetype readable = 120; options.size() > readable)
        options =
            std::min(options, QString(u'/' + packedForCode(recipe.options)),
                     [](const QString &one, const QString &other) { return one.size() < other.size(); });
    if (!recipe.example.isEmpty())
        options.prepend("/example=" + recipe.example);

    const QString body = fill(QStringLiteral("%1/%2/%3"), recipe.puzzle, recipe.algorithm, step) + options;
    QString code = fill(QStringLiteral("lab%1:%2/%3"), runCodeVersion, body, checkDigitsOf(body));
    // A third, because packing may spell a byte in three.
    if (code.size() > longestRunCode || bytes > mostUnpackedBytes / 3)
        return failure(fill(
            Text::tr("This is too large for a run code, which has at most %1 characters. Save a lab file."),
            grouped(longestRunCode)));
    return code;
}

bool mentionsRunCode(const QString &text)
{
    return findCodeStart(text).hasMatch();
}

Result<Lab::Page> parseRunCode(const QString &text)
{
    // A mail about "Lab 2:" may come before the code, so the first few starts are tried.
    constexpr int mostStarts = 8;
    QString rest = text.left(4 * longestRunCode);
    Error error{Text::tr("This is not a run code. A run code begins with lab1:")};
    for (int tried = 0; tried < mostStarts; ++tried) {
        const QRegularExpressionMatch start = findCodeStart(rest);
        if (!start.hasMatch())
            break;
        const int version = start.captured(1).toInt();
        rest = rest.mid(start.capturedEnd());
        if (version > runCodeVersion) {
            error = {fill(
                Text::tr(
                    "This run code comes from a newer Puzzle Lab: its version is %1, and this one reads up to %2."),
                version, runCodeVersion)};
        } else if (const std::optional<QString> body = checkedCodeBody(codeCharactersOf(rest))) {
            return parseCodeBody(*body).map_error([](const Error &cause) {
                return Error{
                    fill(Text::tr("This run code cannot be used. %1"),
                         cause.option.isEmpty() ? cause.message : cause.option + ": " + cause.message)};
            });
        } else {
            error = {Text::tr(
                "This run code is cut short or mistyped: it does not match the four check digits at its end.")};
        }
    }
    return failure(error);
}

} // namespace lab
