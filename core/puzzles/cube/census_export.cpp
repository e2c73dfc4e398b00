#include "core/formats/json_writer.h"
#include "core/formats/text_file.h"
#include "core/io/report.h"
#include "core/puzzles/cube/census.h"
#include "core/puzzles/cube/cube_setup.h"

#include <QIODevice>

namespace lab {
namespace {

QString censusText(const std::vector<std::uint64_t> &counts, TextFormat format)
{
    std::vector<QStringList> rows{{Text::tr("distance"), Text::tr("cubes")}};
    QString csv = "distance,cubes\n";
    QStringList objects;
    for (std::size_t distance = 0; distance < counts.size(); ++distance) {
        rows.push_back({QString::number(distance), grouped(counts[distance])});
        csv += QString::number(distance) + u',' + QString::number(counts[distance]) + u'\n';
        objects.append(
            JsonObject().addCount("distance", distance).addCount("cubes", counts[distance]).text());
    }
    if (format == TextFormat::Csv)
        return csv;
    return format == TextFormat::Text ? alignedColumns(rows, 1) : "[\n" + objects.join(",\n") + "\n]\n";
}

Result<> writeCensus(QIODevice &device, const TextExport::Source &source, TextFormat format,
                     const ExportWatch &watch)
{
    const std::vector<std::uint64_t> counts =
        cubeCensus(static_cast<const CubeSetup &>(source.setup).variant, watch.stop);
    if (counts.empty())
        return exportStopped();
    if (device.write(censusText(counts, format).toUtf8()) < 0)
        return cannotWrite({}, device);
    return {};
}

} // namespace

TextExport censusExport()
{
    return {"distances", Text::tr("The number of cubes at each distance…"), {}, false, writeCensus};
}

} // namespace lab
