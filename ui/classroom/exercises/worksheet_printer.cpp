#include "ui/classroom/exercises/worksheet_printer.h"

#include "core/classroom/exercises/answer_sheet.h"
#include "core/classroom/exercises/wording.h"
#include "core/formats/text_file.h"
#include "ui/classroom/exercises/worksheet_pages.h"

namespace lab::exercises {

WorksheetPrinter::WorksheetPrinter(Worksheet worksheet, QString folder)
    : worksheet_(std::move(worksheet)), folder_(std::move(folder))
{
}

WorksheetPrinter::~WorksheetPrinter()
{
    if (painter_.isActive())
        painter_.end();
    file_.close();
    drafts_.reset();
    if (madeFolder_ && !isDone())
        QDir().rmdir(folder_);
}

Result<> WorksheetPrinter::checkFolder(const QString &folder)
{
    if (folder.isEmpty())
        return failure(Text::tr("Name a folder for the worksheet's files."), "output");
    if (const QFileInfo place(folder); place.exists() && !place.isDir())
        return failure(inFile(folder, {Text::tr("This is a file, not a folder."), "output"}));
    for (const QString &name : worksheetFileNames()) {
        if (const QFileInfo file(QDir(folder), name); file.exists() || file.isSymLink())
            return failure(inFile(
                file.filePath(),
                {Text::tr(
                     "This file exists already, and a worksheet never replaces one. Choose another folder."),
                 "output"}));
    }
    return {};
}

Result<> WorksheetPrinter::advance()
{
    switch (stage_) {
    case Stage::Begin: return begin();
    case Stage::Exercises:
        paintExercisePage(painter_, worksheet_, worksheet_.exercises[next_++]);
        return turnPage();
    case Stage::Key: next_ = paintKeyPage(painter_, worksheet_, next_); return turnPage();
    case Stage::Publish: return publish();
    case Stage::Done: break;
    }
    return {};
}

double WorksheetPrinter::progress() const
{
    return stage_ > Stage::Exercises
               ? 1
               : static_cast<double>(next_) / static_cast<double>(worksheet_.exercises.size());
}

QString WorksheetPrinter::report() const
{
    const std::size_t pages = worksheet_.exercises.size();
    QString text = fill(
        Text::tr(
            "Made %n exercise(s) in %1. Print %2, and collect the answers in %3. The key is in %4 and %5. Keep %6, and keep it secret: it has the seed, and marking needs it.",
            nullptr, toInt(pages)),
        QDir::toNativeSeparators(folder_), QString(pagesFileName), QString(blankSheetFileName),
        QString(keyPagesFileName), QString(keySheetFileName), QString(worksheetFileName));
    if (const std::size_t different = worksheet_.differentAnswers(); different < pages)
        text +=
            u' ' +
            fill(
                Text::tr(
                    "Every puzzle differs, but only %1 different answers to question 1 were found at this difficulty, so some of the %2 pages share one."),
                different, pages);
    return text;
}

Result<> WorksheetPrinter::begin()
{
    madeFolder_ = !QFileInfo::exists(folder_) && QDir().mkpath(folder_);
    drafts_ = std::make_unique<QTemporaryDir>(QDir(folder_).filePath(".draft-XXXXXX"));
    if (!drafts_->isValid())
        return failure(inFile(folder_, {fill(Text::tr("The folder cannot be written: %1."),
                                             systemReason(drafts_->errorString())),
                                        "output"}));
    stage_ = Stage::Exercises;
    const auto draft = [this](const char *name, const QString &text) {
        return writeTextFile(drafts_->filePath(name), text);
    };
    return draft(blankSheetFileName, answerSheetCsv(worksheet_, SheetFilling::Blank))
        .and_then([&] { return draft(keySheetFileName, answerSheetCsv(worksheet_, SheetFilling::Key)); })
        .and_then([&] { return draft(worksheetFileName, QString::fromUtf8(worksheetJson(worksheet_))); })
        .and_then([&] { return openPdf(pagesFileName); });
}

Result<> WorksheetPrinter::openPdf(const QString &name)
{
    file_.setFileName(drafts_->filePath(name));
    if (!file_.open(QIODevice::WriteOnly))
        return cannotWrite(QDir(folder_).filePath(name), file_);
    pdf_ = std::make_unique<QPdfWriter>(&file_);
    pdf_->setCreator("Puzzle Lab");
    pdf_->setTitle(titleOf(worksheet_));
    pdf_->setResolution(pageDpi);
    pdf_->setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    return painter_.begin(pdf_.get()) ? Result<>() : cannotWrite(QDir(folder_).filePath(name), file_);
}

Result<> WorksheetPrinter::turnPage()
{
    const bool isLast = next_ == worksheet_.exercises.size();
    const bool turned = isLast ? painter_.end() : pdf_->newPage();
    if (!turned || file_.error() != QFile::NoError || !file_.flush())
        return cannotWrite(QDir(folder_).filePath(QFileInfo(file_).fileName()), file_);
    if (!isLast)
        return {};
    file_.close();
    next_ = 0;
    stage_ = stage_ == Stage::Exercises ? Stage::Key : Stage::Publish;
    return stage_ == Stage::Key ? openPdf(keyPagesFileName) : Result<>();
}

Result<> WorksheetPrinter::publish()
{
    QStringList placed;
    for (const QString &name : worksheetFileNames()) {
        // Renaming refuses to replace a file, should one have appeared in the meantime.
        const QString path = QDir(folder_).filePath(name);
        if (QFile draft(drafts_->filePath(name)); !draft.rename(path)) {
            for (const QString &ours : std::as_const(placed))
                QFile::remove(ours);
            return cannotWrite(path, draft);
        }
        placed.append(path);
    }
    drafts_.reset();
    stage_ = Stage::Done;
    return {};
}

} // namespace lab::exercises
