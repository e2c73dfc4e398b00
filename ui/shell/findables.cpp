#include "ui/shell/findables.h"

#include "ui/boardkit/board_registry.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/workspace/puzzle_tabs.h"

#include <QMenuBar>
#include <QPointer>

namespace lab {
namespace {

/// On the user's own set-up if it fits that, and else on an example that it does.
void watchAlgorithm(Workbench &bench, const QString &name)
{
    const std::vector<Example> examples = bench.puzzle().examples();
    const auto fits = [&](const Example &example) {
        return findAlgorithm(*openExample(bench.puzzle(), example.name)->setup, name).has_value();
    };
    if (!findAlgorithm(bench.setup(), name)) {
        const auto own = std::ranges::find(examples, name, &Example::algorithm);
        if (const auto example = own != examples.end() ? own : std::ranges::find_if(examples, fits);
            example != examples.end())
            bench.editor().openExample(*example);
    }
    bench.mode().setActivity(Activity::Watch);
    bench.editor().chooseAlgorithm(name);
}

void addCommandsOf(const QMenu &menu, std::vector<Findable> &all)
{
    static const QStringList listedElsewhere{"examplesMenu", "lessons", "tabsMenu"};
    for (QAction *action :
         listedElsewhere.contains(menu.objectName()) ? QList<QAction *>() : menu.actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        if (action->menu() != nullptr) {
            addCommandsOf(*action->menu(), all);
            continue;
        }
        QString place = menu.menuAction()->iconText();
        if (!action->shortcut().isEmpty())
            place += " · " + action->shortcut().toString(QKeySequence::NativeText);
        all.push_back({action->text().replace("&&", "\n").remove(u'&').replace(u'\n', u'&'), place,
                       action->objectName(), [known = QPointer(action)] {
                           if (!known.isNull())
                               known->trigger();
                       }});
    }
}

} // namespace

std::vector<Findable> findablesIn(PuzzleTabs &tabs, LessonDesk &lessons, const QMenuBar &menus)
{
    // Of equal matches, that of the tab in front comes first.
    std::vector<const Puzzle *> order(puzzles().begin(), puzzles().end());
    if (!tabs.isAtHome())
        std::ranges::stable_partition(
            order, [&](const Puzzle *any) { return any == &tabs.current().bench().puzzle(); });
    std::vector<Findable> all;
    for (const Puzzle *puzzle : puzzles()) {
        const auto pitch = boardOf(*puzzle).pitch;
        all.push_back({puzzle->title(), Text::tr("Puzzle"),
                       puzzle->name + (u' ' + (pitch != nullptr ? pitch() : QString())),
                       [&tabs, puzzle] { tabs.open(*puzzle); }});
    }
    for (const Puzzle *puzzle : order) {
        if (const QString title = shippedLessonTitle(*puzzle); !title.isEmpty())
            all.push_back({title, Text::tr("Lesson") + " · " + puzzle->title(), {}, [&lessons, puzzle] {
                               lessons.openShipped(*puzzle);
                           }});
    }
    for (const Puzzle *puzzle : order) {
        for (const Algorithm &algorithm : firstExample(*puzzle).setup->algorithms())
            all.push_back({algorithm.title, Text::tr("Algorithm") + " · " + puzzle->title(), algorithm.name,
                           [&tabs, puzzle, name = algorithm.name] {
                               watchAlgorithm(tabs.open(*puzzle).bench(), name);
                           }});
    }
    for (const Puzzle *puzzle : order) {
        for (const Example &example : puzzle->examples())
            all.push_back({example.title, Text::tr("Example") + " · " + puzzle->title(),
                           example.name + u' ' + example.algorithm,
                           [&tabs, puzzle, example] { tabs.open(*puzzle).bench().openExample(example); }});
    }
    for (const QAction *menu : menus.actions())
        addCommandsOf(*menu->menu(), all);
    return all;
}

} // namespace lab
