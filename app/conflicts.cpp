#include "app/conflicts.h"

namespace lab {
namespace {

/// An option, and those whose effect it would replace.
struct Rivalry {
    /// Empty for every puzzle.
    QString puzzle;
    QString option;
    QStringList rivals;
};

std::vector<Rivalry> rivalries()
{
    return {{{}, "example", {"lab", "code"}},
            {{}, "lab", {"code"}},
            {{}, "grow", {"size", "depth", "step", "steps", "measure"}},
            {"graph", "file", {"dot", "random"}},
            {"graph", "dot", {"random"}},
            {"graph", "grow", {"file", "dot", "random", "estimates", "from", "to"}},
            {"knight", "grow", {"blocked"}},
            {"queens", "grow", {"placed"}},
            {"cube", "random", {"scramble", "scrambles", "facelets"}},
            {"cube", "painting", {"scramble", "scrambles", "facelets", "random"}},
            {"cube", "grow", {"scramble", "facelets", "random", "painting"}},
            {"cube", "export", {"scrambles"}},
            {"tree", "file", {"tree", "random"}},
            {"tree", "tree", {"random"}},
            {"kalah", "board", {"houses", "seeds"}},
            {"chess", "pgn", {"fen", "record"}},
            {"chess", "fen", {"record"}}};
}

tl::unexpected<Error> notWith(const QString &option, const QString &rival)
{
    return failure(fill(Text::tr("It cannot be given with --%1. Leave one of them out."), rival), option);
}

std::optional<QString> givenValue(const Invocation &invocation, const QString &option)
{
    const auto found = std::ranges::find(invocation.options, option, &Assignment::option);
    return found == invocation.options.end() ? std::nullopt : std::optional(found->value);
}

Result<> checkRivals(const Invocation &invocation)
{
    for (const auto &[puzzle, option, rivals] : rivalries()) {
        if (!invocation.given.contains(option) || !(puzzle.isEmpty() || puzzle == invocation.puzzle->name))
            continue;
        for (const QString &rival : rivals) {
            if (invocation.given.contains(rival))
                return notWith(option, rival);
        }
    }
    return {};
}

/// The encoding is for any file, and the puzzle's own ways of reading are for the puzzle's own files.
Result<> checkReadings(const Invocation &invocation)
{
    const QString noFile = Text::tr("It says how to read a file, and no such file is named.");
    if (invocation.given.contains(encodingOption) && invocation.inputs.isEmpty())
        return failure(noFile, encodingOption);
    if (invocation.puzzle == nullptr)
        return {};
    std::vector<Option> given = invocation.puzzle->options();
    std::erase_if(given, [&](const Option &option) { return !givenValue(invocation, option.name); });
    const auto reading = std::ranges::find(given, Option::Kind::Reading, &Option::kind);
    if (reading != given.end() && !invocation.batch &&
        std::ranges::count(given, Option::Kind::File, &Option::kind) == 0)
        return failure(noFile, reading->name);
    return {};
}

Result<> checkComparison(const Invocation &invocation)
{
    const bool compares = invocation.command == Command::Compare;
    if (compares && invocation.algorithm && !invocation.vary)
        return failure(
            Text::tr("Every algorithm is compared, unless --vary names an option to compare under this one."),
            "algorithm");
    // A depth is the last of those to compare.
    if (compares && invocation.vary && invocation.vary != "depth" && givenValue(invocation, *invocation.vary))
        return notWith("vary", *invocation.vary);
    const QString heuristic = givenValue(invocation, "heuristic").value_or("formula").trimmed().toLower();
    if (heuristic != "formula" && !invocation.vary &&
        !givenValue(invocation, "formula").value_or(QString()).isEmpty())
        return notWith("formula", "heuristic " + heuristic);
    return {};
}

} // namespace

Result<> checkConflicts(const Invocation &invocation)
{
    return checkReadings(invocation)
        .and_then([&] { return invocation.puzzle == nullptr ? Result<>() : checkRivals(invocation); })
        .and_then([&] { return checkComparison(invocation); });
}

Result<> checkOptionsMatter(const Invocation &invocation, const Setup &setup)
{
    const std::unique_ptr<Setup> blank = setup.puzzle().blank();
    for (const Option &option : setup.puzzle().options()) {
        if (option.isStored() && option.matters && givenValue(invocation, option.name) &&
            !option.matters(setup) && option.read(setup) != option.read(*blank))
            return failure(Text::tr("This task has no use for it. Leave it out, or choose another --task."),
                           option.name);
    }
    return {};
}

Result<> refuseUnused(const Invocation &invocation, const QStringList &options, const QString &user)
{
    for (const QString &option : options) {
        if (invocation.given.contains(option))
            return failure(fill(Text::tr("It has no effect with %1. Leave it out."), user), option);
    }
    return {};
}

} // namespace lab
