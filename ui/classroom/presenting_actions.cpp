#include "core/classroom/run_code.h"
#include "ui/classroom/class_menu.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

namespace lab {
namespace {

void copyRunCode(MainWindow &window, Worker &coder)
{
    Workbench &bench = window.currentTab().bench();
    coder.compute(
        [document = bench.document(), step = bench.intendedStep()](const StopFlag &) {
            return runCode(document, step);
        },
        [&window, &bench](const Result<QString> &code) {
            if (!code) {
                showProblem(&window, code.error().message);
                return;
            }
            QGuiApplication::clipboard()->setText(*code);
            // A short one is shown, so that a class can copy it from the screen.
            constexpr qsizetype longestShown = 100;
            bench.say(code->size() <= longestShown
                          ? fill(Text::tr("Copied the run code %1"), *code)
                          : Text::tr("Copied a run code of %n character(s).", nullptr, toInt(code->size())));
        });
}

/// Without one on the clipboard, the code is most likely on a slide, and has to be typed.
void pasteRunCode(MainWindow &window)
{
    QString text = QGuiApplication::clipboard()->text();
    if (!mentionsRunCode(text))
        text = QInputDialog::getText(
            &window, Text::tr("Open a run code"),
            Text::tr("There is no run code on the clipboard. Type one, from lab1: to its end."));
    if (!text.isEmpty())
        window.files().runs().openCode(text);
}

void addRunCodeActions(MainWindow &window, QMenu &menu)
{
    auto *coder = new Worker(&window);
    menu.addAction(Text::tr("Copy the run code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &window,
                   [&window, coder] { copyRunCode(window, *coder); })
        ->setObjectName("copyRunCode");
    menu.addAction(Text::tr("Paste a run code"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, &window,
                   [&window] { pasteRunCode(window); })
        ->setObjectName("pasteRunCode");
}

/// At other times these keys page through the lists and tables.
void addClickerKeys(MainWindow &window, LessonDesk &desk)
{
    for (const auto &[key, by] : {std::pair(Qt::Key_PageDown, 1), std::pair(Qt::Key_PageUp, -1)}) {
        QAction *click = window.addAction(QString(), key, &desk, [&window, &desk, direction = by] {
            if (LessonGuide *guide = desk.guide())
                direction > 0 ? guide->forward() : guide->back();
            else
                window.currentTab().bench().step(direction);
        });
        const auto enable = [&window, &desk, click] {
            click->setEnabled(window.isProjecting() || desk.guide() != nullptr);
        };
        QObject::connect(&window, &MainWindow::projectingChanged, click, enable);
        QObject::connect(&desk, &LessonDesk::openedOrClosed, click, enable);
        enable();
    }
}

} // namespace

void addPresentingActions(MainWindow &window, QMenu &menu)
{
    // Shift+F5 is what the start button of many clickers sends.
    QAction *project = menu.addAction(Text::tr("Projector mode"), Qt::SHIFT | Qt::Key_F5, &window,
                                      [&window] { window.setProjecting(!window.isProjecting()); });
    project->setObjectName("projector");
    project->setAutoRepeat(false);
    addRunCodeActions(window, menu);
    QMenu *lessons = menu.addMenu(Text::tr("Lessons"));
    lessons->setObjectName("lessons");
    addClickerKeys(window, *new LessonDesk(window, *lessons));
}

} // namespace lab
