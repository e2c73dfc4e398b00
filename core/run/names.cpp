#include "core/run/names.h"

#include "core/base/text.h"

namespace lab {
namespace {

constexpr std::size_t mostNamedMoves = 5;

QString gameLineName(const Setup &setup, const std::vector<Place> &line)
{
    if (line.empty())
        return Text::tr("root");
    const QStringList names = setup.lineNames(line);
    return line.size() <= mostNamedMoves ? names.join(u' ') : "… " + names.last(mostNamedMoves).join(u' ');
}

} // namespace

std::vector<Place> lineTo(const Timeline &timeline, NodeId node)
{
    std::vector<Place> line;
    for (const TreeNode &passed : timeline.pathTo(node, timeline.nodeCount())) {
        if (passed.parent != NodeId::None)
            line.push_back(passed.place);
    }
    return line;
}

QString nodeName(const Run &run, NodeId node)
{
    const Setup &setup = *run.job().setup;
    if (!setup.namesMoves())
        return setup.nameOf(run.timeline().node(node).place);
    if (setup.isGame())
        return gameLineName(setup, lineTo(run.timeline(), node));

    const std::vector<TreeNode> path = run.timeline().pathTo(node, mostNamedMoves + 1);
    QStringList words;
    if (path.front().parent != NodeId::None)
        words.append(QStringLiteral("…"));
    else if (path.front().side == Side::Backward || path.size() == 1)
        words.append(path.front().side == Side::Backward ? "G" : "S");
    for (std::size_t move = 1; move < path.size(); ++move)
        words.append(setup.moveName(path[move - 1].place, path[move].place));
    return words.join(u' ');
}

QString lastMoveName(const Run &run, NodeId parent, Place place)
{
    const Setup &setup = *run.job().setup;
    if (!setup.isGame() || !setup.namesMoves())
        return setup.moveName(run.timeline().node(parent).place, place);
    std::vector<Place> line = lineTo(run.timeline(), parent);
    line.push_back(place);
    return setup.lineNames(line).last();
}

QString successorName(const Run &run, NodeId parent, Place place)
{
    const TreeNode from = run.timeline().node(parent);
    const bool alone =
        !run.job().setup->namesMoves() || (from.parent == NodeId::None && from.side != Side::Backward);
    return (alone ? QString() : nodeName(run, parent) + u' ') + lastMoveName(run, parent, place);
}

QString subjectName(const Run &run, const Step &step)
{
    return step.effect() == Effect::Prune ? successorName(run, step.node, step.place)
                                          : nodeName(run, step.node);
}

QString moveName(const Setup &setup, std::span<const Place> moves, std::size_t move)
{
    if (setup.isGame())
        return setup.lineNames(moves.first(move + 1)).last();
    return setup.moveName(move == 0 ? setup.origin().value_or(Place{}) : moves[move - 1], moves[move]);
}

} // namespace lab
