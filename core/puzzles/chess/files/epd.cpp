#include "core/puzzles/chess/files/epd.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/fen.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::chess {
namespace {

/// Web pages put a number or "FEN:" before a position, or quotes around it.
QStringView withoutFenLabel(QStringView line)
{
    static const QRegularExpression number(R"(^[0-9]{1,6}[.)]\s+)");
    line = line.trimmed();
    line = line.sliced(number.match(line.left(20).toString()).capturedLength());
    if (line.startsWith(u"FEN", Qt::CaseInsensitive))
        line = line.sliced(line.sliced(3).startsWith(u':') ? 4 : 3).trimmed();
    constexpr QStringView quotes = u"\"“”'`";
    if (line.size() > 1 && quotes.contains(line.front()) && quotes.contains(line.back()))
        line = line.sliced(1).chopped(1);
    return line;
}

struct EpdHalves {
    QString fen;
    QStringView operations;
};

EpdHalves epdHalvesOf(QStringView wholeLine)
{
    // From the side to move as far as the first operation, whose code begins with a letter.
    static const QRegularExpression lastFields(
        R"(\s[wbWB](?:\s++[^\s;]++){2}(?:\s++\d++){0,2}+\s++(?=[A-Za-z]))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QStringView line = withoutFenLabel(wholeLine);
    const QString head = line.left(line.indexOf(u';')).toString();
    const QRegularExpressionMatch match = lastFields.match(head);
    const qsizetype length = match.hasMatch() ? match.capturedEnd() : head.size();
    return {head.left(length), line.sliced(length)};
}

std::vector<EpdOperation> epdOperationsIn(QStringView text)
{
    static const QRegularExpression token(R"(;|["“]((?:[^"”\\]++|\\.?)*+)["”]?|[^\s;]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escape(R"(\\(["\\]))");
    std::vector<EpdOperation> operations;
    bool wantsCode = true;
    for (const QRegularExpressionMatch &match : token.globalMatch(text.toString())) {
        const bool ends = match.capturedView() == u";";
        const QString word =
            match.capturedStart(1) >= 0 ? match.captured(1).replace(escape, "\\1") : match.captured();
        if (!ends && wantsCode)
            operations.push_back({word});
        else if (!ends)
            operations.back().operands.append(word);
        wantsCode = ends;
    }
    return operations;
}

QStringList epdOperandsOf(const std::vector<EpdOperation> &operations, QStringView code)
{
    const auto found = std::ranges::find_if(operations, [&](const EpdOperation &each) {
        return code.compare(each.code, Qt::CaseInsensitive) == 0;
    });
    return found == operations.end() ? QStringList() : found->operands;
}

} // namespace

QStringList EpdPosition::operands(QStringView code) const
{
    return epdOperandsOf(operations, code);
}

Result<EpdPosition> parseEpd(QStringView line)
{
    if (line.size() > longestEpdLine)
        return failure(
            fill(Text::tr("The line is too long: the limit is %1 characters."), grouped(longestEpdLine)));
    const EpdHalves halves = epdHalvesOf(line);
    return parseFen(halves.fen).and_then([&](const Position &position) {
        EpdPosition epd{position, epdOperationsIn(halves.operations)};
        // EPD has operations for the two counters of a FEN.
        QStringList fields = fenOf(position).split(u' ');
        fields[4] = epd.operands(u"hmvc").value(0, fields[4]);
        fields[5] = epd.operands(u"fmvn").value(0, fields[5]);
        return parseFen(fields.join(u' ')).map([&](const Position &counted) {
            epd.position = counted;
            return std::move(epd);
        });
    });
}

bool lacksSide(QStringView line)
{
    return line.size() <= longestEpdLine && parseDiagram(epdHalvesOf(line).fen + " b").has_value();
}

QString withSide(QStringView line, Colour side)
{
    const EpdHalves halves = epdHalvesOf(line);
    return halves.fen + (side == Colour::White ? " w" : " b") + halves.operations.toString();
}

bool beginsWithBoard(QStringView line)
{
    static const QRegularExpression threeRanks(R"(^(?:[0-9A-Za-z]+\s?/\s?){3})",
                                               QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype enough = 80;
    return line.contains(u'/') && threeRanks.match(withoutFenLabel(line).left(enough).toString()).hasMatch();
}

QString epdIdOf(QStringView line)
{
    if (line.size() > longestEpdLine || !line.contains(u"id", Qt::CaseInsensitive))
        return {};
    return epdOperandsOf(epdOperationsIn(epdHalvesOf(line).operations), u"id").join(u' ');
}

GameRecord recordOf(const EpdPosition &epd)
{
    GameRecord record = newGame(epd.position);
    QStringList others;
    for (const auto &[code, operands] : epd.operations) {
        const QString lower = code.toLower();
        if (lower == "id" && record.tag(u"Event") == "?")
            record.setTag("Event", operands.join(u' '));
        else if (lower != "hmvc" && lower != "fmvn")
            others.append((QStringList(code) + operands).join(u' '));
    }
    if (const QString remark = others.join("; ").simplified(); !remark.isEmpty())
        record.mainLine.introduction.append(remark);
    return record;
}

} // namespace lab::chess
