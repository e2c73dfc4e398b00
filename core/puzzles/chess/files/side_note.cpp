#include "core/puzzles/chess/files/side_note.h"

#include "core/base/text.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::chess {
namespace {

struct SideNote {
    qsizetype at = 0;
    Colour side = Colour::White;
    QString words;
};

std::vector<SideNote> sideNotesIn(QStringView text)
{
    static const QRegularExpression note(
        R"(\b(?|(white|black|putih|hitam)(?:['’]s)?\h++(?:(?:is|has|to|on|the|yang|akan|harus)\h++){0,3}+)"
        R"((?:moves?|plays?|mates?|starts?|begins?|turn|first|(?<=to\h)(?:win|draw)|)"
        R"((?:ber)?jalan|melangkah|(?:ber)?main|bergerak|mulai|dulu(?:an)?)|)"
        R"((?:to\h(?:move|play)|(?:turn|move|side)(?=\h*+[:=])|giliran(?:nya)?|langkah|jalan))"
        R"([\h:=]++(?:(?:is|pihak|pemain)\h++)?(white|black|putih|hitam))\b)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<SideNote> notes;
    for (const QRegularExpressionMatch &match : note.globalMatch(text.toString())) {
        const QString name = match.captured(1).toLower();
        notes.push_back({match.capturedStart(),
                         name == "black" || name == "hitam" ? Colour::Black : Colour::White,
                         match.captured()});
    }
    return notes;
}

bool hasPositionLine(QStringView text)
{
    const QList<QStringView> lines = text.split(u'\n');
    return std::ranges::any_of(lines, isPositionLine);
}

/// Whether the note only repeats what the FEN on the line above it says.
bool repeatsFen(QStringView text, const SideNote &note)
{
    constexpr qsizetype enough = 400;
    const Result<EpdPosition> above =
        parseEpd(text.first(note.at).right(enough).toString().section(u'\n', -2, -2));
    return above && above->position.sideToMove() == note.side;
}

} // namespace

Result<Colour> notedSide(QStringView text, const FileEntry &entry, qsizetype boardAt)
{
    const std::vector<SideNote> all = sideNotesIn(text);
    const auto black = std::ranges::find(all, Colour::Black, &SideNote::side);
    if (black == all.end())
        return Colour::White;
    std::vector<SideNote> own;
    std::ranges::copy_if(all, std::back_inserter(own),
                         [&](const SideNote &note) { return note.at >= entry.begin && note.at < entry.end; });
    const auto leavesDoubt = [&](const SideNote &note) {
        return note.side == Colour::Black && !repeatsFen(text, note);
    };
    if (own.empty() && std::ranges::none_of(all, leavesDoubt))
        return Colour::White;
    const auto agrees = [&](const SideNote &note) { return note.side == own.front().side; };
    // Where the first board has no such words above it, those above a later one may belong to the one before.
    if (!own.empty() && std::ranges::all_of(own, agrees) &&
        (own.front().at > boardAt || !hasPositionLine(text.first(all.front().at))))
        return own.front().side;
    return failure(fill(
        Text::tr(
            "The FEN does not say whose move it is, and %1 may or may not be meant for it. Write w or b after the board."),
        quoted(black->words)));
}

} // namespace lab::chess
