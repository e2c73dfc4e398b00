#include "core/classroom/exercises/marking.h"
#include "core/classroom/exercises/path_space.h"
#include "core/families/game/game_setup.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <map>

namespace lab::test {

/// A best-first search by the rules on the page, written apart from the product's, whose ties are left open.
class SearchOnPaper {
public:
    explicit SearchOnPaper(const Job &job)
        : job_(job), space_(exercises::pathSpaceOf(*job.setup).value_or(exercises::PathSpace()))
    {
        reached_[space_.start] = {0, {job.setup->nameOf(space_.start)}, true};
    }

    /// The nodes that may be visited next; none once the goal has been.
    QStringList choices() const
    {
        std::map<Cost, QStringList> waiting;
        for (const auto &[place, node] : reached_) {
            const Cost h = job_.algorithm.usesEstimate() ? space_.estimate(place) : 0;
            if (node.waits)
                waiting[isGreedy() ? h : node.g + h].append(node.path.last());
        }
        return !path.isEmpty() || waiting.empty() ? QStringList() : waiting.begin()->second;
    }

    void visit(const QString &name)
    {
        auto &[place, node] =
            *std::ranges::find(reached_, name, [](const auto &entry) { return entry.second.path.last(); });
        node.waits = false;
        if (place == space_.goal) {
            path = node.path;
            cost = node.g;
        }
        for (const Successor next : space_.successors(place)) {
            if (!reached_.contains(next.place) ||
                (!isGreedy() && node.g + next.cost < reached_[next.place].g))
                reached_[next.place] = {node.g + next.cost,
                                        node.path + QStringList{job_.setup->nameOf(next.place)}, true};
        }
    }

    bool allows(const QStringList &order)
    {
        for (const QString &name : order) {
            if (!choices().contains(name))
                return false;
            visit(name);
        }
        return !path.isEmpty();
    }

    QStringList path;
    Cost cost = 0;

private:
    struct Reached {
        Cost g = 0;
        QStringList path;
        bool waits = false;
    };

    bool isGreedy() const { return job_.algorithm.name == "greedy"; }

    const Job &job_;
    exercises::PathSpace space_;
    std::map<Place, Reached> reached_;
};

class MarkingPropertyTest : public QObject {
    Q_OBJECT

    using Part = exercises::Part;

    struct Page {
        const exercises::Worksheet &worksheet;
        const exercises::Exercise &exercise;
        Job job = worksheet.jobOf(exercise);

        bool hasPriorities() const
        {
            return job.algorithm.discipline != Discipline::Stack &&
                   job.algorithm.discipline != Discipline::Queue && job.algorithm.hasSteps();
        }

        /// Whether the part is right, with the key in the other cells.
        bool accepts(Part part, const QString &text) const
        {
            exercises::Answers answers = exercise.key;
            answers[part] = text;
            const auto index = toSize(std::ranges::find(worksheet.parts, part) - worksheet.parts.begin());
            return markAnswers(worksheet, exercise, answers, exercises::TieRule::Any)[index].kind ==
                   exercises::Mark::Kind::Right;
        }

        QStringList itemsOf(Part part) const
        {
            return exercise.key[part].split(job.algorithm.hasSteps() ? ", " : " ");
        }
    };

    /// Lists that differ from `items`, made of them and of `others`.
    static QList<QStringList> mutantsOf(const QStringList &items, const QStringList &others, Random &random)
    {
        QList<QStringList> mutants{items + items, {items.rbegin(), items.rend()}};
        for (int round = 0; round < 4; ++round) {
            const qsizetype at = random.below(items.size());
            const QString &other = others[random.below(others.size())];
            const auto copy = [&]() -> QStringList & { return mutants.emplace_back(items); };
            copy().removeAt(at);
            copy().insert(at, items[at]);
            copy().insert(at, other);
            copy().append(other);
            copy().replace(at, other);
            copy().swapItemsAt(at, (at + 1) % items.size());
            copy().move(at, random.below(items.size()));
            copy().resize(at);
        }
        mutants.removeAll(items);
        return mutants;
    }

    static QStringList hedgesOf(const QString &text, const QString &other)
    {
        QStringList hedges;
        for (const char *form :
             {"not %1",  "bukan: %1", "anything but: %1", ">=%1",       "<%1",      "≠ %1",        "~%1",
              "? %1",    "%1 or %2",  "%2 atau %1",       "%1/%2",      "%1 ...",   "%1 is wrong", "%1 (not)",
              "%1 {%2}", "%1 (987)",  "%1 = 987",         "%1 (or=%2)", "%1 // %2", "%1 & %2"})
            hedges.append(QString(form).replace("%1", text).replace("%2", other));
        return hedges;
    }

    static QStringList spellingsOf(const QStringList &items, bool areNames)
    {
        QStringList numbered;
        for (const QString &item : items)
            numbered.append(QString::number(numbered.size() + 1) + ". " + item);
        QStringList spellings{items.join(u';').toLower(),   items.join(" -> "),
                              items.join(" → ") + u'.',     items.join(u'\n'),
                              numbered.join(u'\n'),         "Answer: " + items.join(", "),
                              "(" + items.join(", ") + u')'};
        if (areNames)
            spellings << items.join(u'-') << items.join(u' ') << "['" + items.join("', '") + "']";
        return spellings;
    }

    /// Whether a list other than the key's is right too.
    static bool isAlsoRight(const Page &page, Part part, QStringList items)
    {
        const Setup &setup = *page.job.setup;
        QStringList key = page.itemsOf(part);
        if (part == Part::Solution && setup.isGame())
            return items.size() <= 2 && !items.isEmpty() && (items.size() == 1 || items.first() == "A") &&
                   bestMovesOf(page).contains(items.last());
        if (part == Part::Solution && page.worksheet.puzzle->name == QLatin1String("queens")) {
            // They may come in any order, with or without the given ones.
            const QStringList given = page.exercise.options.back().value.split(u' ');
            items.sort();
            key.sort();
            QStringList added = key;
            added.removeIf([&](const QString &square) { return given.contains(square); });
            return items == key || items == added;
        }
        // The start may be left out.
        if (page.job.algorithm.hasSteps() && items.value(0) != key.first())
            items.prepend(key.first());
        return items == key ||
               (part == Part::Order && page.hasPriorities() && SearchOnPaper(page.job).allows(items));
    }

    static QStringList bestMovesOf(const Page &page)
    {
        const Setup &setup = *page.job.setup;
        const Answer exact = solve(page.job.setup, "minimax").answer;
        QStringList names;
        for (const MoveScore &scored : exact.found<MoveScores>()->result.moves) {
            if (scored.score.value == exact.cost)
                names.append(setup.namesMoves() ? setup.lineNames({&scored.move, 1}).first()
                                                : setup.nameOf(scored.move));
        }
        return names;
    }

    static void tryList(const Page &page, Part part, Random &random, QStringList &faults)
    {
        const QStringList items = page.itemsOf(part);
        const QStringList others = page.job.algorithm.hasSteps()
                                       ? page.itemsOf(Part::Order).mid(1)
                                       : QStringList{"U", "R'", "F2", "D", "L'", "B2", "U U'"};
        QStringList wrong = hedgesOf(page.exercise.key[part], others[random.below(others.size())]);
        for (const QStringList &mutant : mutantsOf(items, others, random)) {
            if (!isAlsoRight(page, part, mutant))
                wrong.append(mutant.join(", "));
        }
        for (const QString &text : std::as_const(wrong)) {
            if (page.accepts(part, text))
                faults.append(text + " passes for " + page.exercise.key[part]);
        }
        for (const QString &text : spellingsOf(items, !page.job.setup->namesMoves())) {
            if (!page.accepts(part, text))
                faults.append(text + " is turned down");
        }
    }

    static void tryNumber(const Page &page, QStringList &faults)
    {
        const QString key = page.exercise.key[Part::Value];
        const int value = key.toInt();
        QStringList wrong = hedgesOf(key, QString::number(value + 1))
                            << QString::number(value - 1) << QString::number(value + 1) << key + ".5"
                            << key + "-99" << "98 + 1 = " + key;
        if (value != 0)
            wrong << QString::number(-value) << "minus " + key << key + '0' << key + ",000"
                  << key + " million";
        for (const QString &text : std::as_const(wrong)) {
            if (page.accepts(Part::Value, text))
                faults.append(text + " passes for " + key);
        }
        for (const QString &text :
             QStringList{key + ",0", key + ".00", "Answer: " + key, fill("%1 + 2 = %2", value - 2, key),
                         QString(key).replace(u'-', "minus "), QString(key).replace(u'-', u'−')}) {
            if (!page.accepts(Part::Value, text))
                faults.append(text + " is turned down");
        }
    }

    /// Every way to the goal but the search's own, up to a move longer.
    static void tryOtherPaths(const Page &page, const exercises::PathSpace &space, Place here,
                              const QStringList &path, QStringList &faults)
    {
        const QStringList key = page.itemsOf(Part::Solution);
        if (here == space.goal && path != key && page.accepts(Part::Solution, path.join(u' ')))
            faults.append(path.join(u' ') + " passes for " + key.join(u' '));
        constexpr qsizetype longest = 5;
        for (const Successor next : space.successors(here)) {
            if (path.size() <= std::min(key.size(), longest))
                tryOtherPaths(page, space, next.place, path + QStringList{page.job.setup->nameOf(next.place)},
                              faults);
        }
    }

    /// Returns whether a tie was broken otherwise than in the key.
    static bool tryOtherTies(const Page &page, Random &random, QStringList &faults)
    {
        SearchOnPaper search(page.job);
        QStringList order;
        for (QStringList choices = search.choices(); !choices.isEmpty(); choices = search.choices()) {
            order.append(choices[random.below(choices.size())]);
            search.visit(order.last());
        }
        const exercises::Answers answers{
            {order.join(", "), search.path.join(", "), page.job.setup->costText(search.cost)}};
        const bool differs = answers[Part::Order] != page.exercise.key[Part::Order];
        for (const exercises::Mark &mark :
             markAnswers(page.worksheet, page.exercise, answers, exercises::TieRule::Any)) {
            if (mark.kind != exercises::Mark::Kind::Right)
                faults.append(answers[Part::Order] + ": " + mark.note);
        }
        if (differs &&
            markAnswers(page.worksheet, page.exercise, answers, exercises::TieRule::AsStated).front().kind !=
                exercises::Mark::Kind::Wrong)
            faults.append(answers[Part::Order] + " passes with strict ties");
        return differs;
    }

private slots:
    void onlyRightAnswersKeepTheirMarks_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("algorithm");
        for (const Puzzle *puzzle : puzzles()) {
            for (const QString &algorithm : exercises::exerciseKindOf(*puzzle).algorithms)
                QTest::newRow(qPrintable(QString(puzzle->name) + u' ' + algorithm))
                    << QString(puzzle->name) << algorithm;
        }
    }

    void onlyRightAnswersKeepTheirMarks()
    {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, algorithm);
        constexpr std::size_t pages = 4;
        const exercises::Worksheet worksheet =
            exercises::makeWorksheet(
                {findPuzzle(puzzle), algorithm, 12, std::vector<exercises::Student>(pages, {"", "Siti"})})
                .value();
        Random random(12);
        QStringList faults;
        int otherTies = 0;
        for (const exercises::Exercise &exercise : worksheet.exercises) {
            const Page page{worksheet, exercise};
            for (const Part part : worksheet.parts)
                part == Part::Value ? tryNumber(page, faults) : tryList(page, part, random, faults);
            if (const auto space = puzzle == "cube" ? std::nullopt : exercises::pathSpaceOf(*exercise.setup))
                tryOtherPaths(page, *space, space->start, {exercise.setup->nameOf(space->start)}, faults);
            for (int run = 0; run < 6 && page.hasPriorities(); ++run)
                otherTies += tryOtherTies(page, random, faults) ? 1 : 0;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        const Page first{worksheet, worksheet.exercises.front()};
        QVERIFY(otherTies > 0 || !first.hasPriorities());
    }
};

const bool markingPropertyTestAdded = addSuite<MarkingPropertyTest>(__FILE__);

} // namespace lab::test

#include "marking_property_test.moc"
