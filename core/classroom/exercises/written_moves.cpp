#include "core/classroom/exercises/written_moves.h"

#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/written_names.h"
#include "core/families/game/game_setup.h"
#include "core/run/names.h"

namespace lab::exercises {
namespace {

/// A list's commas are gone by the time that its moves are read, and those within a name go with them.
QString plainMoveName(const QString &name)
{
    return plainPunctuation(name).replace(u',', u' ').simplified();
}

} // namespace

MoveReader::MoveReader(NodeKeys &keys) : keys_(keys), notation_(notationOf(keys.setup()))
{
    if (!notation_.movesIn)
        learnNames();
}

NodeKey MoveReader::endOf(Side side) const
{
    PathSpace *space = keys_.space();
    if (space == nullptr)
        return {};
    return {side == Side::Backward ? space->goals().front() : space->start()};
}

std::vector<MoveReader::NamedMove> MoveReader::legalMoves(const NodeKey &from, Side side) const
{
    std::vector<NamedMove> legal;
    if (PathSpace *space = keys_.space()) {
        const AnyState state = space->stateOf(from.state);
        for (const Arc &arc :
             side == Side::Backward ? space->arcsInto(from.state) : space->arcsFrom(from.state))
            legal.push_back({plainMoveName(keys_.states().moveName(state, arc.move)), {arc.to}});
    } else if (const auto *game = dynamic_cast<const GameSetup *>(&keys_.setup())) {
        for (const Move move : game->movesAfter(from.line)) {
            NodeKey to = from;
            to.line.push_back(move);
            legal.push_back({plainMoveName(game->lineNames(to.line).last()), to});
        }
    }
    return legal;
}

void MoveReader::learnNames()
{
    constexpr std::size_t mostMoves = 500;
    std::vector<NodeKey> queue{endOf(Side::Forward)};
    for (std::size_t next = 0; next < queue.size() && queue.size() < mostMoves; ++next) {
        for (const auto &[name, to] : legalMoves(queue[next], Side::Forward)) {
            if (queue.size() < mostMoves && !name.isEmpty() && !names_.contains(name))
                names_.append(name);
            if (std::ranges::find(queue, to) == queue.end() && queue.size() < mostMoves)
                queue.push_back(to);
        }
    }
    std::ranges::sort(names_, std::greater(), &QString::size);
    QStringList patterns;
    for (const QString &name : std::as_const(names_))
        patterns.append(QRegularExpression::escape(name) + (name.back().isDigit() ? R"((?!\d))" : ""));
    const QString any = patterns.isEmpty() ? "(?!)" : patterns.join(u'|');
    anyName_ = QRegularExpression(any, QRegularExpression::CaseInsensitiveOption);
    word_ = QRegularExpression("((?:" + any + R"()++)(?![^ -])|[^ -]\S*)",
                               QRegularExpression::CaseInsensitiveOption);
}

QStringList MoveReader::movesIn(const QString &item) const
{
    QStringList words;
    for (const QRegularExpressionMatch &word : word_.globalMatch(plainMoveName(item))) {
        words += word.hasCaptured(1) ? matchesIn(word.captured(), anyName_) : QStringList(word.captured());
    }
    return words;
}

MoveReader::Line MoveReader::lineIn(const QString &item) const
{
    static const QRegularExpression firstWord(R"(^\p{L}++(?!\d))");
    const auto split = [&](const QString &text) {
        return notation_.movesIn ? notation_.movesIn(text) : Result<QStringList>(movesIn(text));
    };
    const auto isMove = [&](const QString &word) { return names_.contains(word, Qt::CaseInsensitive); };
    if (PathSpace *space = keys_.space()) {
        const QString end = firstWord.match(item).captured();
        if (isWordForGoal(end) && !isMove(end) && !space->goals().empty())
            return {Side::Backward, split(item.mid(end.size()))};
        return {Side::Forward, split(item.mid(isWordForRoot(end) && !isMove(end) ? end.size() : 0))};
    }
    QStringList words = split(item).value_or(QStringList());
    if (words.isEmpty())
        words.append(item);
    else if (isWordForRoot(words.first()) && !isMove(words.first()))
        words.removeFirst();
    return {Side::Forward, words};
}

WrittenVisit MoveReader::after(const NodeKey &from, const QString &word, Side side) const
{
    if (notation_.readMove)
        return notation_.readMove(from.line, word);
    const std::vector<NamedMove> legal = legalMoves(from, side);
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto isMeant = [&](const NamedMove &move) { return move.name.compare(word, cases) == 0; };
        if (const auto meant = std::ranges::find_if(legal, isMeant);
            meant != legal.end() &&
            (cases == Qt::CaseSensitive || std::ranges::count_if(legal, isMeant) == 1))
            return {.text = word, .node = meant->to};
    }
    if (!notation_.movesIn && !names_.contains(word, Qt::CaseInsensitive))
        return {word, WrittenVisit::Kind::Unknown, {}, fill(Text::tr("%1 is not a move."), quoted(word))};
    const QString fault = notation_.illegalMove.isEmpty() ? Text::tr("The move %1 cannot be made there.")
                                                          : notation_.illegalMove;
    return {word, WrittenVisit::Kind::Impossible, {}, fill(fault, word)};
}

WrittenVisit MoveReader::read(const Line &line) const
{
    if (!line.words)
        return {.kind = WrittenVisit::Kind::Unknown, .fault = line.words.error().message};
    WrittenVisit visit{.node = endOf(line.side)};
    for (const QString &word : *line.words) {
        if (visit.isKnown())
            visit = after(visit.node, word, line.side);
    }
    return visit;
}

/// A move with no line before it: where the search plays it next, or else as deep as it is legal.
WrittenVisit MoveReader::readAlone(const QString &word, const std::optional<NodeKey> &parent,
                                   NodeKey previous) const
{
    if (parent) {
        if (WrittenVisit visit = after(*parent, word); visit.kind != WrittenVisit::Kind::Impossible)
            return visit;
    }
    WrittenVisit visit = after(previous, word);
    while (visit.kind == WrittenVisit::Kind::Impossible && !previous.line.empty()) {
        previous.line.pop_back();
        visit = after(previous, word);
    }
    return visit;
}

WrittenVisits MoveReader::visits(const Run &run, const QString &text) const
{
    const Timeline &timeline = run.timeline();
    const ListItems items = listedItems(notation_.respelt(text));
    std::vector<Line> lines;
    lines.reserve(items.size());
    for (const ListItem &item : items)
        lines.push_back(lineIn(item.text));
    const bool hasLines = std::ranges::any_of(lines, [](const Line &line) {
        return line.side == Side::Backward || line.words.value_or(QStringList()).size() > 1;
    });
    // Single moves may as well be the start's successors, unless one has been a deeper node's last move.
    bool areAlone = !hasLines && keys_.setup().isGame();

    std::uint64_t next = 0;
    const auto expected = [&] {
        return next < timeline.visitCount() ? timeline.node(timeline.step(timeline.stepOfVisit(next)).node)
                                            : std::optional<TreeNode>();
    };
    WrittenVisits visits;
    for (std::size_t item = 0; item < items.size(); ++item, ++next) {
        const QString move = lines[item].words.value_or(QStringList()).value(0);
        std::optional<TreeNode> node = expected();
        // The lab's own name may leave out the first moves, or be an S that is also a move.
        const auto isLabsName = [&] { return node && items[item].text == nodeName(run, node->id); };
        // The start may be left out, in every round.
        if (!move.isEmpty() && node && node->parent == NodeId::None && !isLabsName()) {
            ++next;
            node = expected();
        }
        WrittenVisit visit =
            node && isLabsName() ? WrittenVisit{.node = keys_.of(run, node->id)} : read(lines[item]);
        if (!hasLines && !move.isEmpty() && !isLabsName()) {
            const WrittenVisit alone = readAlone(
                move,
                node && node->parent != NodeId::None ? keys_.of(run, node->parent) : std::optional<NodeKey>(),
                visits.empty() || !visits.back().isKnown() ? endOf(Side::Forward) : visits.back().node);
            areAlone = areAlone ||
                       (node && node->depth > 1 && alone.isKnown() && alone.node == keys_.of(run, node->id));
            visit = areAlone ? alone : visit;
        }
        visit.text = items[item].text;
        visit.remarks = items[item].remarks;
        visits.push_back(std::move(visit));
    }
    return visits;
}

WrittenVisits MoveReader::path(const QString &text) const
{
    // A move's name may have blanks, and so lie across items.
    ListItems stretches(1);
    for (const auto &[words, remarks] : listedItems(notation_.respelt(text))) {
        stretches.back().text += u' ' + words;
        stretches.back().remarks = remarks;
        if (!remarks.isEmpty())
            stretches.emplace_back();
    }
    WrittenVisits visits;
    NodeKey here = endOf(Side::Forward);
    for (const auto &[words, remarks] : stretches) {
        const Line line = lineIn(words.trimmed());
        if (!line.words || line.side == Side::Backward)
            return {
                {words, WrittenVisit::Kind::Unknown, {}, fill(Text::tr("%1 is not a move."), quoted(words))}};
        for (const QString &word : *line.words) {
            WrittenVisit &visit = visits.emplace_back(after(here, word));
            if (!visit.isKnown())
                return visits;
            here = visit.node;
            visit.node.state = keys_.of(here.state);
        }
        if (!visits.empty())
            visits.back().remarks += remarks;
    }
    return visits;
}

} // namespace lab::exercises
