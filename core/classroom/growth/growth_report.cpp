#include "core/classroom/growth/growth_report.h"

#include "core/formats/json_writer.h"
#include "core/formats/rows.h"
#include "core/io/report.h"

namespace lab {
namespace {

QString growthKeyField(const Growth &growth)
{
    return growth.varied.isEmpty() ? QStringLiteral("algorithm") : growth.varied;
}

QString growthText(const Growth &growth)
{
    std::vector<QStringList> rows{{growth.axis.label}};
    for (const Growth::Line &line : growth.lines)
        rows.front().append(line.key);
    bool complete = true;
    for (const int size : growth.sizes) {
        QStringList &row = rows.emplace_back(QString::number(size));
        for (const Growth::Line &line : growth.lines) {
            const Growth::Point *point = line.at(size);
            row.append(point != nullptr ? expandedText(*point) : QStringLiteral("–"));
            complete = complete && point != nullptr && point->isExact();
        }
    }
    QString table =
        Text::tr("Nodes expanded") + " · " + growth.axis.subject + "\n\n" + alignedColumns(rows, 0);
    if (complete)
        return table;
    return table + u'\n' + Text::tr("≥ marks a run that was stopped, and – one that was not made.") + u' ' +
           growth.limitsText() + u'\n';
}

QString growthCsv(const Growth &growth)
{
    const std::vector<CountKind> kinds = countKindsOf(*growth.base);
    QStringList header{growthKeyField(growth), growth.axis.field, "status"};
    std::ranges::transform(kinds, std::back_inserter(header), &CountKind::field);
    QString text = header.join(u',') + ",seconds\n";
    for (const Growth::Line &line : growth.lines) {
        for (const Growth::Point &point : line.points) {
            QStringList cells{csvText(line.key), QString::number(point.size), statusField(point.status)};
            for (const CountKind &kind : kinds)
                cells.append(QString::number(point.counts.*kind.member));
            text += cells.join(u',') + u',' + QString::number(point.seconds, 'f', 6) + u'\n';
        }
    }
    return text;
}

QString growthJson(const Growth &growth)
{
    const std::vector<CountKind> kinds = countKindsOf(*growth.base);
    QStringList objects;
    for (const Growth::Line &line : growth.lines) {
        for (const Growth::Point &point : line.points) {
            JsonObject stats;
            for (const CountKind &kind : kinds)
                stats.addCount(kind.field, point.counts.*kind.member);
            stats.add("seconds", QString::number(point.seconds, 'f', 6));
            JsonObject run;
            run.addText("puzzle", growth.base->puzzle().name)
                .addText(growthKeyField(growth), line.key)
                .addCount(growth.axis.field, toSize(point.size))
                .addText("status", statusField(point.status))
                .add("stats", stats.text());
            objects.append(run.text());
        }
    }
    return "[\n" + objects.join(",\n") + "\n]\n";
}

} // namespace

QString expandedText(const Growth::Point &point)
{
    return (point.isExact() ? QString() : QStringLiteral("≥")) + grouped(point.counts.expanded);
}

QString growthReport(const Growth &growth, TextFormat format)
{
    if (format == TextFormat::Text)
        return growthText(growth);
    return format == TextFormat::Csv ? growthCsv(growth) : growthJson(growth);
}

} // namespace lab
