#include "ui/shell/lab_files.h"

#include "core/classroom/lesson/lesson.h"
#include "core/formats/text_file.h"
#include "ui/boards/board_widget.h"
#include "ui/panels/prompts.h"
#include "ui/panels/setup_panel.h"
#include "ui/panels/widgets.h"
#include "ui/shell/preferences.h"
#include "ui/shell/puzzle_tab.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabWidget>

namespace lab {
namespace {

bool hasFileSuffix(const QString &path, const char *suffix)
{
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

/// Tells a file's kind where its name does not.
QString firstWordsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? decodeText(file.read(128)).value_or(QString()).trimmed()
                                          : QString();
}

Result<Lab> readLabForDrawing(const QString &path, const StopFlag &stop)
{
    return readLabFile(path).and_then([&](const Lab &lab) {
        return readyForDrawing(lab, stop).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

/// Each tab's option that opens a file of its puzzle.
std::vector<std::pair<PuzzleTab *, Option>> fileReadersIn(const QList<PuzzleTab *> &tabs)
{
    std::vector<std::pair<PuzzleTab *, Option>> readers;
    for (PuzzleTab *tab : tabs) {
        for (const Option &option : tab->bench().puzzle().options()) {
            if (option.kind == Option::Kind::File && option.reshapes)
                readers.emplace_back(tab, option);
        }
    }
    return readers;
}

} // namespace

Result<Lab> readyForDrawing(Lab lab, const StopFlag &stop)
{
    for (Lab::Page &page : lab.pages) {
        const Result<SetupPtr> drawable = freezeForDrawing(page.document.setup->clone(), stop);
        if (!drawable)
            return failure(drawable.error());
        page.document.setup = *drawable;
    }
    return lab;
}

LabFiles::LabFiles(QTabWidget &tabs, QStringList recent)
    : tabs_(tabs),
      recent_(std::move(recent)),
      runs_(tabs, [this](Workbench &bench) { return holdsWork(bench); })
{
    for (PuzzleTab *tab : this->tabs())
        connect(&tab->bench().undoStack(), &QUndoStack::indexChanged, this, &LabFiles::changed);
}

QList<PuzzleTab *> LabFiles::tabs() const
{
    QList<PuzzleTab *> all;
    for (int index = 0; index < tabs_.count(); ++index)
        all.append(static_cast<PuzzleTab *>(tabs_.widget(index)));
    return all;
}

bool LabFiles::isModified() const
{
    return std::ranges::any_of(tabs(), [&](PuzzleTab *tab) { return holdsWork(tab->bench()); });
}

bool LabFiles::holdsWork(Workbench &bench) const
{
    // Browsing the examples is no work, unless it has replaced what a file holds.
    return !bench.undoStack().isClean() && !(path_.isEmpty() && bench.isUntouchedExample()) &&
           !runs_.showsOnlyBorrowed(bench);
}

void LabFiles::applyTyping()
{
    if (qobject_cast<QLineEdit *>(tabs_.window()->focusWidget()) != nullptr)
        static_cast<PuzzleTab *>(tabs_.currentWidget())->board().setFocus();
}

bool LabFiles::mayDiscard()
{
    applyTyping();
    return !isModified() ||
           askToSaveOrDiscard(tabs_.window(), tr("This lab has changes that are not saved. Save them?"),
                              [this] { return save(); });
}

void LabFiles::startAfresh()
{
    if (mayDiscard())
        adopt({}, {});
}

void LabFiles::askToOpen()
{
    QStringList filters{tr("Lab files and lessons (*.lab *.lesson)")};
    for (const auto &[tab, option] : fileReadersIn(tabs()))
        filters.append(option.sample);
    filters.append(tr("All files (*)"));
    if (const QString path = QFileDialog::getOpenFileName(tabs_.window(), tr("Open"), QFileInfo(path_).path(),
                                                          filters.join(";;"));
        !path.isEmpty())
        open(path);
}

void LabFiles::open(const QString &path)
{
    const QString firstWords = firstWordsOf(path);
    if (hasFileSuffix(path, lessonSuffix) || beginsLikeLesson(firstWords)) {
        emit lessonChosen(path);
        return;
    }
    if (hasFileSuffix(path, labFileSuffix) || firstWords.contains(QRegularExpression("^{\\s*\""))) {
        // The file is read before anything is asked or replaced, so a broken one costs nothing.
        reader_.compute([path](const StopFlag &stop) { return readLabForDrawing(path, stop); },
                        [this, path](const Result<Lab> &lab) {
                            if (!lab)
                                showProblem(tabs_.window(), lab.error().message);
                            else if (mayDiscard())
                                adopt(*lab, path);
                        });
        return;
    }
    // A tab whose filter names the extension, or else one that opens files at all; the one in front if it
    // can.
    const QRegularExpression pattern(R"(\*\.)" + QRegularExpression::escape(QFileInfo(path).suffix()) +
                                         "[ )]",
                                     QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<PuzzleTab *, Option>> readers = fileReadersIn(tabs());
    std::ranges::stable_partition(readers,
                                  [&](const auto &reader) { return reader.first == tabs_.currentWidget(); });
    std::ranges::stable_partition(readers,
                                  [&](const auto &reader) { return reader.second.sample.contains(pattern); });
    const auto &[tab, option] = readers.front();
    tabs_.setCurrentWidget(tab);
    tab->setupPanel().load(option, path);
    if (QFileInfo::exists(path))
        remember(path);
}

void LabFiles::adopt(const Lab &lab, const QString &path)
{
    for (PuzzleTab *tab : tabs()) {
        const Puzzle &puzzle = tab->bench().puzzle();
        const Lab::Page *page = lab.pageOf(puzzle);
        tab->bench().restore(page != nullptr ? page->document : firstExample(puzzle),
                             page != nullptr ? page->step : 0);
        if (&puzzle == lab.current)
            tabs_.setCurrentWidget(tab);
    }
    path_ = path.isEmpty() ? QString() : QFileInfo(path).absoluteFilePath();
    remember(path_);
}

void LabFiles::adoptUnsaved(const Lab &lab, const QString &path)
{
    adopt(lab, path);
    for (PuzzleTab *tab : tabs())
        tab->bench().undoStack().resetClean();
    emit changed();
}

Lab LabFiles::lab() const
{
    Lab now;
    for (PuzzleTab *tab : tabs()) {
        const Workbench &bench = tab->bench();
        now.pages.push_back({bench.document(), bench.intendedStep()});
        if (tab == tabs_.currentWidget())
            now.current = &bench.puzzle();
    }
    return now;
}

LabFiles::Memento LabFiles::memento()
{
    applyTyping();
    Memento kept{{}, runs_.loans(), path_};
    for (PuzzleTab *tab : tabs())
        kept.benches.push_back(tab->bench().memento());
    return kept;
}

void LabFiles::resume(const Memento &memento)
{
    for (PuzzleTab *tab : tabs())
        tab->bench().resume(memento.benches.at(toSize(tabs_.indexOf(tab))));
    runs_.setLoans(memento.loans);
    path_ = memento.path;
    emit changed();
}

bool LabFiles::save()
{
    return path_.isEmpty() ? saveAs() : saveTo(path_);
}

bool LabFiles::saveAs()
{
    QFileDialog dialog(tabs_.window(), tr("Save the lab"), path_, tr("Lab files (*.lab)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(labFileSuffix);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool LabFiles::saveTo(const QString &path)
{
    applyTyping();
    if (const Result<> written = writeTextFile(path, labText(lab())); !written) {
        showProblem(tabs_.window(), written.error().message);
        return false;
    }
    for (PuzzleTab *tab : tabs())
        tab->bench().undoStack().setClean();
    path_ = path;
    remember(path);
    return true;
}

void LabFiles::remember(const QString &path)
{
    if (!path.isEmpty()) {
        const QString absolute = QFileInfo(path).absoluteFilePath();
        recent_.removeAll(absolute);
        recent_.prepend(absolute);
        recent_ = recent_.mid(0, Preferences::mostRecentFiles);
    }
    emit changed();
}

} // namespace lab
