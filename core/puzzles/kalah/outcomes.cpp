#include "core/puzzles/kalah/outcomes.h"

#include "core/formats/json_writer.h"
#include "core/puzzles/kalah/kalah_players.h"

#include <QLocale>

namespace lab {
namespace {

struct EndingKind {
    const char *field;
    BigCount Endings::*count;
};

constexpr std::array endingKinds{EndingKind{"wins", &Endings::wins}, EndingKind{"losses", &Endings::losses},
                                 EndingKind{"draws", &Endings::draws}};

QString percentField(const BigCount &part, const Endings &endings)
{
    return QString::number(100 * shareOf(part, endings), 'f', 4);
}

void addPercentages(JsonObject &json, const Endings &endings)
{
    for (const auto &[field, count] : endingKinds)
        json.add(QString(field) + "_percent", percentField(endings.*count, endings));
}

} // namespace

double shareOf(const BigCount &part, const Endings &endings)
{
    // Divided as whole numbers first, since both may be too large for a double. Rounding up keeps it above 0.
    constexpr std::uint64_t scale = 1ULL << 50U;
    const BigCount total = endings.total();
    if (part == 0 || part == total)
        return part == 0 ? 0 : 1;
    const auto scaled = static_cast<std::uint64_t>(part * scale / total);
    return static_cast<double>(std::max<std::uint64_t>(scaled, 1)) / scale;
}

QString groupedCount(const BigCount &count)
{
    QString digits = digitsOf(count);
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, QLocale().groupSeparator());
    return digits;
}

void EndingCounts::addTo(JsonObject &json, const Setup & /*setup*/) const
{
    addPercentages(json, total);
    QStringList objects;
    for (std::size_t house = 0; house < byHouse.size(); ++house) {
        if (byHouse[house].total() == 0)
            continue;
        JsonObject object;
        object.addText("move", QString::number(house + 1));
        for (const auto &[field, count] : endingKinds)
            object.add(field, jsonCount(digitsOf(byHouse[house].*count)));
        addPercentages(object, byHouse[house]);
        objects.append(object.text());
    }
    json.add("by_move", u'[' + objects.join(", ") + u']');
}

QStringList EndingCounts::lines(const Setup & /*setup*/) const
{
    QStringList lines;
    for (std::size_t house = 0; house < byHouse.size(); ++house) {
        const Endings &endings = byHouse[house];
        const auto part = [&](const BigCount &count) {
            return groupedCount(count) + " (" + percentText(shareOf(count, endings), 1) + u')';
        };
        if (endings.total() > 0)
            lines.append(fill(Text::tr("House %1: wins %2, losses %3, draws %4"), house + 1,
                              part(endings.wins), part(endings.losses), part(endings.draws)));
    }
    return lines;
}

QString EndingCounts::csv(const Setup & /*setup*/) const
{
    const auto row = [](const QString &name, const Endings &endings) {
        QStringList counts{name};
        QStringList percentages;
        for (const auto &[field, count] : endingKinds) {
            counts.append(digitsOf(endings.*count));
            percentages.append(percentField(endings.*count, endings));
        }
        return (counts + percentages).join(u',') + u'\n';
    };
    QString csv = "move,wins,losses,draws,wins_percent,losses_percent,draws_percent\n";
    for (std::size_t house = 0; house < byHouse.size(); ++house) {
        if (byHouse[house].total() > 0)
            csv += row(QString::number(house + 1), byHouse[house]);
    }
    return csv + row("all", total);
}

Answer outcomesAnswer(const KalahBoard &board, std::vector<Endings> byHouse, bool complete)
{
    Endings total;
    if (board.isOver()) {
        const int margin = board.marginOf(board.mover);
        total = {margin > 0 ? 1 : 0, margin < 0 ? 1 : 0, margin == 0 ? 1 : 0};
        byHouse.clear();
    }
    for (const Endings &endings : byHouse) {
        for (const auto &[field, count] : endingKinds)
            total.*count += endings.*count;
    }
    return {.solved = complete,
            .figures = {{"wins", Text::tr("wins"), digitsOf(total.wins), true},
                        {"losses", Text::tr("losses"), digitsOf(total.losses), true},
                        {"draws", Text::tr("draws"), digitsOf(total.draws), true}},
            // Shares of a walk that was cut short would mislead.
            .findings = complete ? std::make_shared<EndingCounts>(std::move(byHouse), total) : nullptr};
}

} // namespace lab
