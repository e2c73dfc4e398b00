#include "core/classroom/storyboard.h"

#include "core/base/text.h"
#include "core/families/game/game_setup.h"
#include "core/model/option.h"
#include "core/run/names.h"

#include <QRegularExpression>

namespace lab {
namespace {

/// All the frames that a choice asks for. There can be millions, so they are made only on demand.
struct ShotSeries {
    std::size_t count = 0;
    std::function<Shot(std::size_t)> at;
};

std::span<const Place> movesToPlay(const Run &run)
{
    const std::optional<Outcome> &outcome = run.outcome();
    return outcome && outcome->answer.moves ? *outcome->answer.moves : std::span<const Place>();
}

/// The two ends of the range, and each visit between them.
ShotSeries visitShots(const Timeline &timeline, StepIndex from, StepIndex to)
{
    const std::uint64_t first = timeline.standing(from).tally.counts.visited;
    const std::size_t between = timeline.standing(to - 1).tally.counts.visited - first;
    return {between + 2, [=, &timeline](std::size_t index) {
                if (index == 0 || index > between)
                    return Shot{index == 0 ? from : to};
                return Shot{timeline.stepOfVisit(first + index - 1)};
            }};
}

Result<ShotSeries> shotsFor(const Run &run, const FrameChoice &choice)
{
    const StepIndex last = run.timeline().size() - 1;
    if (choice.kind == FrameChoice::Kind::Solution) {
        if (!hasSolutionToPlay(run))
            return failure(Text::tr("This run has no solution with moves to play."), "steps");
        return ShotSeries{movesToPlay(run).size() + 1,
                          [last](std::size_t played) { return Shot{last, played}; }};
    }
    const StepIndex from = choice.from;
    const StepIndex to = choice.to.value_or(last);
    if (std::max(from, to) > last)
        return failure(fill(Text::tr("There is no step %1: the last is %2."), std::max(from, to), last),
                       "steps");
    if (from > to)
        return failure(fill(Text::tr("The first step, %1, comes after the last, %2."), from, to), "steps");
    if (choice.kind == FrameChoice::Kind::Visits && from < to)
        return visitShots(run.timeline(), from, to);
    return ShotSeries{toSize(to - from + 1), [from](std::size_t index) { return Shot{from + toInt(index)}; }};
}

Result<> applyFrameModifier(FrameChoice &choice, const QString &word)
{
    if (word == "visits" && choice.kind != FrameChoice::Kind::Solution) {
        choice.kind = FrameChoice::Kind::Visits;
    } else if (word == "thin") {
        choice.thinTo = usualFrames;
    } else if (word.endsWith("ms")) {
        const Result<std::uint64_t> pace =
            parseWhole(word.chopped(2), toSize(shortestPace.count()), toSize(longestPace.count()));
        if (!pace)
            return failure(pace.error().message, "steps");
        choice.pace = std::chrono::milliseconds(*pace);
    } else {
        return failure(
            fill(
                Text::tr(
                    "%1 does not fit here. A range may be followed by :visits, :thin and a pace such as :250ms."),
                quoted(word)),
            "steps");
    }
    return {};
}

} // namespace

Result<FrameChoice> parseFrameChoice(const QString &text)
{
    static const QRegularExpression range("^([0-9]{1,9})? *\\.\\. *([0-9]{1,9})?$");
    QStringList words = text.toLower().split(u':');
    const QString what = words.takeFirst().trimmed();
    FrameChoice choice;
    if (const QRegularExpressionMatch ends = range.match(what); ends.hasMatch()) {
        choice.from = ends.captured(1).toInt();
        if (!ends.captured(2).isEmpty())
            choice.to = ends.captured(2).toInt();
    } else if (what == "solution") {
        choice.kind = FrameChoice::Kind::Solution;
    } else if (what != "all") {
        return failure(fill(Text::tr("%1 is not a range such as 10..40, nor all or solution."), quoted(text)),
                       "steps");
    }
    for (const QString &word : words) {
        if (const Result<> applied = applyFrameModifier(choice, word.trimmed()); !applied)
            return failure(applied.error());
    }
    return choice;
}

QString Storyboard::thinningNote() const
{
    if (unthinned == shots.size())
        return {};
    return fill(Text::tr("Of %1 frames, %2 are kept, evenly spread."), grouped(unthinned),
                grouped(shots.size()));
}

bool hasSolutionToPlay(const Run &run)
{
    return !movesToPlay(run).empty();
}

Result<Storyboard> storyboardOf(const Run &run, const FrameChoice &choice)
{
    return shotsFor(run, choice).and_then([&](const ShotSeries &series) -> Result<Storyboard> {
        const std::size_t kept = std::min(series.count, choice.thinTo.value_or(series.count));
        if (kept > mostFrames)
            return failure(
                fill(Text::tr("That makes %1 frames, and the limit is %2. Choose fewer steps, or add :thin."),
                     grouped(kept), grouped(mostFrames)),
                "steps");
        Storyboard storyboard{{series.at(0)}, series.count};
        for (std::size_t frame = 1; frame < kept; ++frame)
            storyboard.shots.push_back(series.at(frame * (series.count - 1) / (kept - 1)));
        return storyboard;
    });
}

QString sentenceOf(const Run &run, const Shot &shot)
{
    if (!shot.played)
        return Moment(run, shot.step).sentence();
    const Setup &setup = *run.job().setup;
    const std::span<const Place> moves = movesToPlay(run);
    const std::size_t played = *shot.played;
    if (const auto *game = dynamic_cast<const GameSetup *>(&setup))
        return played == 0 ? Text::tr("The best line, before its first move.")
                           : game->describeMove(moves.first(played));
    if (played == 0)
        return Text::tr("The solution, before its first move.");
    return fill(Text::tr("The solution, move %1 of %2: %3."), grouped(played), grouped(moves.size()),
                moveName(setup, moves, played - 1));
}

QString positionOf(const Run &run, const Shot &shot)
{
    if (shot.played)
        return fill(Text::tr("move %1 of %2"), grouped(*shot.played), grouped(movesToPlay(run).size()));
    // A search that was cut off has no length worth telling.
    if (const std::optional<Outcome> &outcome = run.outcome();
        outcome && outcome->stopReason == StopReason::Request)
        return fill(Text::tr("step %1"), grouped(toSize(shot.step)));
    return fill(Text::tr("step %1 of %2"), grouped(toSize(shot.step)),
                grouped(toSize(run.timeline().size() - 1)));
}

} // namespace lab
