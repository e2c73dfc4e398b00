#include "core/classroom/exercises/solution_marking.h"

#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/written_moves.h"
#include "core/classroom/exercises/written_names.h"
#include "core/classroom/exercises/written_numbers.h"
#include "core/families/game/game_setup.h"

namespace lab::exercises {
namespace {

Mark namesNothing(const QString &text)
{
    return unreadable(fill(Text::tr("%1 names nothing in this puzzle."), quoted(text)));
}

OrMark<WrittenVisits> ifReadable(WrittenVisits visits, const QString &text)
{
    for (std::size_t item = 0; item < visits.size(); ++item) {
        if (visits[item].kind == WrittenVisit::Kind::Unknown)
            return tl::unexpected(Mark{Mark::Kind::Unreadable, visits[item].fault, item + 1});
    }
    if (visits.empty())
        return tl::unexpected(namesNothing(text));
    return visits;
}

/// "S-A, A-G" as S, A, G.
OrMark<WrittenVisits> withEdgesJoined(WrittenVisits visits, const QString &text)
{
    bool isChain = visits.size() >= 4 && visits.size() % 2 == 0;
    for (std::size_t end = 1; isChain && end + 1 < visits.size(); end += 2)
        isChain = visits[end].node == visits[end + 1].node;
    if (!isListOfEdges(text))
        return isChain ? tl::unexpected(unreadable(
                             Text::tr("This may be a list of edges. Write each node of the path once.")))
                       : OrMark<WrittenVisits>(visits);
    visits.erase(std::ranges::unique(visits, {}, &WrittenVisit::node).begin(), visits.end());
    return visits;
}

OrMark<WrittenVisits> stopsIn(NodeKeys &keys, const QString &text)
{
    const auto asMoves = [&] { return ifReadable(MoveReader(keys).path(text), text); };
    if (keys.setup().namesMoves())
        return asMoves();
    const OrMark<WrittenVisits> states = ifReadable(readNames(keys, text), text);
    if (states)
        return withEdgesJoined(*states, text);
    const OrMark<WrittenVisits> moves = keys.states().arePlaces() ? states : asMoves();
    return moves ? moves : states;
}

OrMark<Path> pathAlong(const Job &job, NodeKeys &keys, const WrittenVisits &visits)
{
    PathSpace &space = *keys.space();
    Budget budget({}, {});
    const bool hasEstimate = job.algorithm.usesEstimate() && space.prepare(budget);
    Path path;
    StateId here = space.start();
    RemarkChecker checker;
    std::optional<RemarkFault> remarked;
    for (std::size_t item = 0; item < visits.size(); ++item) {
        const WrittenVisit &visit = visits[item];
        if (!visit.isKnown())
            return tl::unexpected(wrongAt(item + 1, fill(Text::tr("Item %1: %2"), item + 1, visit.fault)));
        if (item > 0 || visit.node.state != keys.of(here)) {
            std::vector<Arc> arcs = space.arcsFrom(here);
            std::erase_if(arcs, [&](const Arc &arc) { return keys.of(arc.to) != visit.node.state; });
            if (arcs.empty())
                return tl::unexpected(
                    wrongAt(item + 1, fill(Text::tr("Item %1: no move leads from %2 to %3."), item + 1,
                                           keys.nameOf({here}), keys.nameOf(visit.node))));
            const Arc arc = std::ranges::min(arcs, {}, &Arc::cost);
            here = arc.to;
            path.moves.push_back(arc.move);
            path.cost += arc.cost;
        }
        for (const QString &remark : visit.remarks) {
            if (!remarked)
                remarked =
                    checker.check(remark, visit.text,
                                  pathNumbers(*job.setup, job.algorithm, path.cost,
                                              hasEstimate ? space.estimate(here) : 0, path.moves.size()));
        }
    }
    if (!space.isGoal(here))
        return tl::unexpected(wrongAt(
            visits.size() + 1, fill(Text::tr("It ends at %1, which is not the goal."), keys.nameOf({here}))));
    if (remarked)
        return tl::unexpected(unreadable(remarked->reason));
    return path;
}

/// Each thing that a cell names, read as a move at the root.
WrittenVisits rootMovesIn(const Setup &setup, const QString &text)
{
    static const QRegularExpression noun(
        R"((?:^|(?<=: ))(?:house|rumah|lubang|move|langkah|gerakan|child|anak|node|simpul)\s+(?=\w))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression count(R"(^\s*([1-9]\d?)(?:[.,]00?|\.)?\s*$)");
    static const QRegularExpression blanks(R"(\s+)");
    const QString bare = QString(text).remove(noun).replace(count, "\\1");
    NodeKeys keys(setup);
    const MoveReader reader(keys);
    // One move may have blanks in it: "d3 - d4".
    if (WrittenVisit whole = reader.after({}, bare); whole.isKnown())
        return {std::move(whole)};
    WrittenVisits moves;
    if (!setup.namesMoves()) {
        moves = readNames(keys, bare);
        // "A → B" is the move from the root to B.
        if (moves.size() > 1 && moves.front().isKnown() && moves.front().node.line.empty() &&
            moves.front().remarks.isEmpty())
            moves.erase(moves.begin());
        return moves;
    }
    for (const auto &[item, remarks] : listedItems(notationOf(setup).respelt(bare))) {
        for (const QString &word : item.split(blanks)) {
            moves.push_back(reader.after({}, word));
            moves.back().remarks = remarks;
        }
    }
    return moves;
}

/// Alpha-beta has only bounds for the other moves, so it cannot tell which are as good.
Answer answerWithEveryScore(const Job &job)
{
    for (const Algorithm &algorithm : fittingAlgorithms(*job.setup)) {
        if (algorithm.backsUp() && !algorithm.does(Trait::CutsOff))
            return execute(Job(job.setup, algorithm)).answer;
    }
    return execute(job).answer;
}

Mark markRootMove(const Job &job, const Answer &exact, const WrittenVisit &move)
{
    if (!move.isKnown())
        return wrongAt(0, move.fault);
    const auto *scores = exact.found<MoveScores>();
    for (const MoveScore &scored : scores != nullptr ? scores->result.moves : std::vector<MoveScore>()) {
        if (move.node.line != std::vector{scored.move})
            continue;
        const auto shown = [&](Cost value) { return shownNumber(writtenValue(*job.setup, value)); };
        return scored.score.value == exact.cost
                   ? Mark()
                   : wrongAt(0, fill(Text::tr("%1 is worth %2, and the best move %3."), quoted(move.text),
                                     shown(scored.score.value), shown(exact.cost.value_or(0))));
    }
    return wrongAt(0, fill(Text::tr("%1 is not a child of the root."), quoted(move.text)));
}

} // namespace

Mark wrongAt(std::size_t item, const QString &note)
{
    return {Mark::Kind::Wrong, note, item};
}

Mark unreadable(const QString &note)
{
    return {Mark::Kind::Unreadable, note};
}

OrMark<WrittenVisits> nodesIn(const Setup &setup, const QString &text)
{
    NodeKeys keys(setup);
    return ifReadable(readNames(keys, text), text);
}

QString writtenPath(const Setup &setup, std::span<const Move> moves)
{
    if (setup.namesMoves())
        return setup.lineNames(moves).join(u' ');
    const std::shared_ptr<const States> states = setup.states();
    AnyState state = states->start();
    QStringList names{states->stateName(state)};
    for (const Move &move : moves) {
        state = states->after(state, {&move, 1});
        names.append(states->stateName(state));
    }
    return writtenList(names);
}

OrMark<Path> readPath(const Job &job, const QString &text)
{
    NodeKeys keys(*job.setup);
    if (keys.space() == nullptr)
        return tl::unexpected(namesNothing(text));
    return stopsIn(keys, text).and_then([&](const WrittenVisits &visits) {
        return pathAlong(job, keys, visits);
    });
}

Mark markBestMove(const Job &job, const QString &text)
{
    const WrittenVisits moves = rootMovesIn(*job.setup, text);
    if (moves.empty())
        return namesNothing(text);
    if (const auto unknown = std::ranges::find(moves, WrittenVisit::Kind::Unknown, &WrittenVisit::kind);
        unknown != moves.end())
        return unreadable(unknown->fault);
    if (const std::optional<Mark> remarked = markOfRemarks(moves))
        return *remarked;
    const Answer exact = answerWithEveryScore(job);
    if (moves.size() == 1)
        return markRootMove(job, exact, moves.front());

    // Several are a choice that was left open, or else a line of play. Only the first is plainly wrong.
    const QString several = Text::tr("Several moves are written, and the page asks for one.");
    const bool areRivals =
        (!job.setup->namesMoves() || text.contains(u',')) &&
        std::ranges::all_of(moves, [](const WrittenVisit &move) { return move.node.line.size() == 1; });
    for (const WrittenVisit &move : std::span(moves).first(areRivals ? moves.size() : 1)) {
        if (const Mark mark = markRootMove(job, exact, move); mark.kind == Mark::Kind::Wrong)
            return wrongAt(0, several + u' ' + mark.note);
    }
    return unreadable(several);
}

} // namespace lab::exercises
