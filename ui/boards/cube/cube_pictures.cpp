#include "ui/boards/cube/cube_pictures.h"

#include "core/puzzles/cube/census.h"
#include "ui/boards/cube/cube_drawing.h"
#include "ui/export/pictures.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <cmath>

namespace lab {

Result<Picture> solutionStrip(const Run &run)
{
    constexpr std::size_t mostMoves = 99;
    const std::optional<Outcome> &outcome = run.outcome();
    if (!outcome || !outcome->answer.moves)
        return failure(Text::tr("This run has no solution to draw."));
    const std::vector<Place> &moves = *outcome->answer.moves;
    if (moves.size() > mostMoves)
        return failure(fill(Text::tr("The solution has %1 moves, and the limit for a strip is %2."),
                            grouped(moves.size()), mostMoves));

    const auto &setup = static_cast<const CubeSetup &>(*run.job().setup);
    const QStringList names = setup.lineNames(moves);
    std::vector<std::pair<QString, CubeLook>> frames{{Text::tr("Start"), lookOf(setup, setup.start())}};
    Place before = setup.start();
    for (const Place cube : moves) {
        CubeLook look = lookOf(setup, cube);
        look.turn = turnBetween(std::exchange(before, cube), cube);
        frames.emplace_back(fill(QStringLiteral("%1.  %2"), frames.size(), names[toInt(frames.size()) - 1]),
                            look);
    }

    constexpr int columns = 4;
    constexpr QSize cell(250, 226);
    constexpr int top = 90;
    const QRect page(0, 0, (columns * cell.width()) + 20,
                     top + (cell.height() * ((toInt(frames.size()) + columns - 1) / columns)));
    return Picture{page.size(), [=, statement = setup.statement()](QPainter &painter) {
                       painter.fillRect(page, theme().paper);
                       drawFitted(painter, QRectF(20, 10, page.width() - 40, 30), statement, 17,
                                  theme().muted);
                       drawFitted(painter, QRectF(20, 42, page.width() - 40, 36), names.join(u' '), 26,
                                  theme().ink, true);
                       for (int index = 0; index < toInt(frames.size()); ++index) {
                           const QPoint corner(20 + (index % columns * cell.width()),
                                               top + (index / columns * cell.height()));
                           const auto &[title, look] = frames[toSize(index)];
                           drawFitted(painter, QRectF(corner, QSizeF(172, 34)), title, 20, theme().ink, true);
                           drawNet(painter, QRectF(corner + QPoint(0, 36), netSize * 27.2), look);
                       }
                   }};
}

Measure censusMeasure()
{
    return {"cubes", Text::tr("Cubes at each distance"), {}, [](double count) {
                return grouped(static_cast<quint64>(std::llround(count)));
            }};
}

std::vector<Bar> censusBars(const std::vector<std::uint64_t> &counts, std::optional<std::size_t> distance)
{
    std::vector<Bar> bars;
    for (const std::uint64_t count : counts) {
        const bool marked = bars.size() == distance;
        const QString turns = QString::number(bars.size());
        bars.push_back({turns,
                        turns,
                        static_cast<double>(count),
                        grouped(count) + (marked ? "  ◀ " + Text::tr("this cube") : QString()),
                        {},
                        marked});
    }
    return bars;
}

Result<Picture> censusPicture(const Run &run)
{
    const auto &setup = static_cast<const CubeSetup &>(*run.job().setup);
    const std::optional<std::size_t> distance =
        setup.painting ? std::nullopt : std::optional(shortestSolution(setup.start(), setup.variant).size());
    const Measure measure = censusMeasure();
    return barsPicture(measure.label + " · " + setup.statement(),
                       censusBars(cubeCensus(setup.variant), distance), measure);
}

} // namespace lab
