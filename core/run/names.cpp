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
        return run.states().stateName(run.stateAt(node));
    if (setup.isGame())
        return gameLineName(setup, lineTo(run.timeline(), node));

    const std::vector<TreeNode> path = run.timeline().pathTo(node, mostNamedMoves + 1);
    QStringList words;
    if (path.front().parent != NodeId::None)
        words.append(QStringLiteral("…"));
    else if (path.front().side == Side::Backward || path.size() == 1)
        words.append(path.front().side == Side::Backward ? "G" : "S");
    AnyState state = run.stateAt(path.front().id);
    for (const TreeNode &passed : std::span(path).subspan(1)) {
        words.append(run.states().moveName(state, passed.place));
        state = run.states().after(state, {&passed.place, 1});
    }
    return words.join(u' ');
}

QString lastMoveName(const Run &run, NodeId parent, Place place)
{
    const Setup &setup = *run.job().setup;
    if (!setup.isGame() || !setup.namesMoves())
        return run.states().moveName(run.stateAt(parent), place);
    std::vector<Place> line = lineTo(run.timeline(), parent);
    line.push_back(place);
    return setup.lineNames(line).last();
}

QString successorName(const Run &run, NodeId parent, Place place)
{
    if (!run.job().setup->namesMoves())
        return run.states().stateName(run.stateAfter(parent, place));
    const TreeNode from = run.timeline().node(parent);
    const bool alone = from.parent == NodeId::None && from.side != Side::Backward;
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
    const std::shared_ptr<const States> states = setup.states();
    return states->moveName(states->after(states->start(), moves.first(move)), moves[move]);
}

} // namespace lab
