#include "core/classroom/exercises/marking.h"

#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/trace_check.h"
#include "core/formats/decimal.h"
#include "core/puzzles/cube/cube_setup.h"

#include <QRegularExpression>

namespace lab::exercises {
namespace {

bool looksLikeDate(const QString &text)
{
    static const QRegularExpression date(
        R"(^(?:\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?(?:/\d\d)?|\d\d?[- ]\p{L}{3}(?:[- ]\d+)?|\p{L}{3}-\d\d)(?:[ T]\d\d?:\d\d.*)?$|^\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?$)");
    return text.contains(date);
}

/// A small number in a cell that is formatted as a date shows as a day of January 1900.
std::optional<double> dayOf1900(const QString &text)
{
    static const QRegularExpression january(
        R"(^(?:1900-01-(\d\d)|0?1[-/.](\d\d?)[-/.]1900|(\d\d?)[-/.]0?1[-/.]1900)(?:[ T]00?:00.*)?$)");
    const QRegularExpressionMatch match = january.match(text);
    return match.hasMatch() ? std::optional(match.captured(match.lastCapturedIndex()).toDouble())
                            : std::nullopt;
}

Mark markOrder(const Job &job, const QString &text, TieRule ties)
{
    using enum TraceCheck::Verdict;
    const Result<TraceCheck> check = checkTrace(job, text);
    if (!check)
        return {Mark::Kind::Unreadable, check.error().message};
    if (check->verdict == Same)
        return {};
    const std::optional<Parting> &tie = check->tie;
    const std::optional<Parting> &mistake = check->mistake;
    if (tie && ties == TieRule::AsStated && check->verdict != UnknownName)
        return {Mark::Kind::Wrong,
                fill(Text::tr("Item %1 breaks a tie against the stated rule. %2"), tie->item, tie->reason),
                tie->item};
    const QString note = check->headline() + u' ' + check->details().join(u' ');
    if (!mistake)
        return {Mark::Kind::Right, note};
    return {check->verdict == UnknownName ? Mark::Kind::Unreadable : Mark::Kind::Wrong, note, mistake->item};
}

Mark markValue(const Job &job, const Answers &answers)
{
    const QString &text = answers[Part::Value];
    const std::optional<double> number = numberInCell(text);
    if (!number)
        return {Mark::Kind::Unreadable, fill(Text::tr("%1 cannot be read as one number."), quoted(text))};
    const Setup &setup = *job.setup;
    const auto *cube = dynamic_cast<const CubeSetup *>(&setup);
    const double right = cube != nullptr ? manhattanSum(cube->start())
                                         : writtenValue(setup, execute(job).answer.cost.value_or(0));
    // Another path that counts may have another cost.
    const bool ownPath = cube == nullptr && !setup.isGame() &&
                         markPart(Part::Solution, job, answers, TieRule::Any).kind == Mark::Kind::Right;
    const std::optional<Cost> own = ownPath ? costOfPath(setup, answers[Part::Solution]) : std::nullopt;
    const double wanted = own ? writtenValue(setup, *own) : right;
    if (*number != wanted)
        return {Mark::Kind::Wrong,
                fill(Text::tr("It is %1, not %2."), plainNumber(wanted), plainNumber(*number))};
    return {};
}

} // namespace

std::optional<double> numberInCell(const QString &text)
{
    // "cost = 12", "3 + 4 + 5 = 12" and "12 seeds" all give 12.
    static const QRegularExpression framed(
        R"re(^(?:.*=|\p{L}[\p{L} ]*[: ])?\s*"?([-+]?)\s*(\d[\d.,]*?(?:[eE][-+]?\d+)?)"?(?:\s+\p{L}+)?\.?$)re");
    if (looksLikeDate(text))
        return dayOf1900(text);
    const QRegularExpressionMatch match =
        framed.match(plainPunctuation(normalised(text, QString::NormalizationForm_KC)).simplified());
    if (!match.hasMatch())
        return std::nullopt;
    // No answer is in the thousands, so a comma or a point can only be the decimal mark.
    const QString digits = match.captured(2);
    const Result<double> number =
        parseDecimal(digits, digits.contains(u',') ? DecimalMark::Comma : DecimalMark::Point);
    if (!number)
        return std::nullopt;
    return match.captured(1) == "-" ? -*number : *number;
}

Mark markPart(Part part, const Job &job, const Answers &answers, TieRule ties)
{
    static const QRegularExpression nothing(R"(^[-–—\s]*$)");
    static const QRegularExpression spreadsheetError(R"(^(?:#+$|#N/A|#[A-Z/0]+[!?]|Err:\d+))");
    const QString &text = answers[part];
    if (text.contains(nothing))
        return {Mark::Kind::Blank, Text::tr("No answer.")};
    if (text.contains(spreadsheetError) || (looksLikeDate(text) && (part == Part::Order || !dayOf1900(text))))
        return {
            Mark::Kind::Unreadable,
            fill(
                Text::tr(
                    "%1 is what a spreadsheet has made of the answer. Format the column as text, and type it again."),
                quoted(text))};
    switch (part) {
    case Part::Order: return markOrder(job, text, ties);
    case Part::Solution: return markSolution(job, execute(job).answer, text);
    case Part::Value: break;
    }
    return markValue(job, answers);
}

} // namespace lab::exercises
