#include "ui/shell/lab_files.h"

#include "core/classroom/lesson/lesson.h"
#include "core/formats/text_file.h"
#include "ui/shell/preferences.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/views/setup_panel.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStringDecoder>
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
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(128) : QByteArray();
    // Bytes that are no text are let pass: the reader of that kind of file names them as the cause.
    QStringDecoder decoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8));
    return QString(decoder(head)).trimmed();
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
    : tabs_(tabs), recent_(std::move(recent)), runs_(tabs, [this] { return !path().isEmpty(); })
{
    connect(&runs_, &RunOpener::changed, this, &LabFiles::changed);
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

PuzzleTab &LabFiles::currentTab() const
{
    return *static_cast<PuzzleTab *>(tabs_.currentWidget());
}

bool LabFiles::isModified() const
{
    return std::ranges::any_of(tabs(), [this](PuzzleTab *tab) {
        const Workbench::Memento own = runs_.ownWork(tab->bench());
        // Browsing the examples is no work, unless it has replaced what a file holds.
        return own.undoIndex != own.cleanIndex && !(path().isEmpty() && own.state.untouchedExample);
    });
}

bool LabFiles::mayDiscard()
{
    currentTab().applyTyping();
    return runs_.settleChangedCopies() &&
           (!isModified() ||
            askToSaveOrDiscard(tabs_.window(), tr("This lab has changes that are not saved. Save them?"),
                               [this] { return save(); }));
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
    if (const QString path = QFileDialog::getOpenFileName(tabs_.window(), tr("Open"),
                                                          QFileInfo(file_.path).path(), filters.join(";;"));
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
        openLab(path);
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

void LabFiles::openLab(const QString &path)
{
    // The file is read before anything is asked or replaced, so a broken one costs nothing.
    readKnownFile(tabs_.window(), reader_, path, [this, path](const KnownFile &file, const QString &text) {
        const auto parse = [text](const StopFlag &stop) {
            return parseLab(text).and_then([&](const Lab &lab) { return readyForDrawing(lab, stop); });
        };
        reader_.compute(parse, [this, path, file](const Result<Lab> &lab) {
            if (!lab)
                showProblem(tabs_.window(), inFile(path, lab.error()).message);
            // Saving first may have changed the very file that has just been read.
            else if (mayDiscard())
                file.hasChanged() ? openLab(path) : adopt(*lab, file);
        });
    });
}

void LabFiles::adopt(const Lab &lab, const KnownFile &file)
{
    runs_.resume({});
    for (PuzzleTab *tab : tabs()) {
        const Puzzle &puzzle = tab->bench().puzzle();
        if (const Lab::Page *page = lab.pageOf(puzzle))
            tab->bench().restore(page->document, page->step);
        else
            tab->bench().restoreUntouched(firstExample(puzzle));
        if (&puzzle == lab.current)
            tabs_.setCurrentWidget(tab);
    }
    file_ = file;
    remember(file.path);
}

void LabFiles::adoptUnsaved(const Lab &lab, const KnownFile &file)
{
    adopt(lab, file);
    for (PuzzleTab *tab : tabs())
        tab->bench().undoStack().resetClean();
    emit changed();
}

Lab LabFiles::lab() const
{
    Lab now{{}, &currentTab().bench().puzzle()};
    for (PuzzleTab *tab : tabs()) {
        const Workbench::Memento own = runs_.ownWork(tab->bench());
        now.pages.push_back({own.state.document, own.step});
    }
    return now;
}

LabFiles::Memento LabFiles::memento()
{
    currentTab().applyTyping();
    Memento kept{{}, runs_.setAside(), file_};
    for (PuzzleTab *tab : tabs())
        kept.benches.push_back(tab->bench().memento());
    return kept;
}

void LabFiles::resume(const Memento &memento)
{
    for (PuzzleTab *tab : tabs())
        tab->bench().resume(memento.benches.at(toSize(tabs_.indexOf(tab))));
    file_ = memento.file;
    runs_.resume(memento.setAside);
}

bool LabFiles::save()
{
    return noteSaved(saver().save(file_));
}

bool LabFiles::saveAs()
{
    return noteSaved(saver().saveAs(file_));
}

Saver LabFiles::saver()
{
    return {tabs_.window(), tr("Save the lab"), tr("Lab files (*.lab)"), labFileSuffix,
            [this](const QString &path) {
                currentTab().applyTyping();
                return writeTextFile(path, labText(lab()));
            }};
}

bool LabFiles::noteSaved(const std::optional<KnownFile> &file)
{
    if (!file)
        return false;
    for (PuzzleTab *tab : tabs())
        runs_.markSaved(tab->bench());
    if (Workbench &bench = currentTab().bench(); runs_.showsCopy(bench))
        bench.say(tr("Your own work is saved. The copy on show is not in the file."));
    file_ = *file;
    remember(file->path);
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
