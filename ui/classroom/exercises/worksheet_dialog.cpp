#include "ui/classroom/exercises/worksheet_dialog.h"

#include "core/formats/text_file.h"
#include "core/model/registry.h"
#include "ui/widgets/encoding_prompt.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lab::exercises {
namespace {
/// Of the progress bar. The pages take the rest.
constexpr double drawingShare = 0.2;
} // namespace

WorksheetDialog::WorksheetDialog(QWidget *parent)
    : TaskDialog(
          tr("Makes a page for each student, with a different small puzzle of like difficulty, and with them the answer key and a blank answer sheet."),
          tr("Make"), parent),
      puzzle_(new QComboBox),
      algorithm_(new QComboBox),
      seed_(new QLineEdit)
{
    setObjectName("worksheetDialog");
    setWindowTitle(tr("Make worksheets"));
    puzzle_->setObjectName("worksheetPuzzle");
    algorithm_->setObjectName("worksheetAlgorithm");
    seed_->setObjectName("worksheetSeed");
    seed_->setPlaceholderText(tr("leave empty for a new, secret one"));
    seed_->setToolTip(tr(
        "To make the same pages again, enter the seed from their worksheet.json. Whoever guesses a seed can make the key."));
    for (const Puzzle *puzzle : puzzles()) {
        if (puzzle->worksheets != nullptr)
            puzzle_->addItem(puzzle->title(), puzzle->name);
    }
    form().addRow(tr("Puzzle"), puzzle_);
    form().addRow(tr("Algorithm"), algorithm_);
    classList_ = addPathField("classList", tr("Class list"), QFileDialog::ExistingFile,
                              tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    classList_->setPlaceholderText(tr("a CSV file with IDs and names, or a name a line"));
    folder_ = addPathField("worksheetFolder", tr("Folder"), QFileDialog::Directory);
    folder_->setPlaceholderText(tr("a new or empty folder"));
    form().addRow(tr("Seed"), seed_);
    results().addStretch();
    resize(QSize(38, 22) * fontMetrics().height());

    connect(puzzle_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::listAlgorithms);
    connect(&pageTurner_, &QTimer::timeout, this, &WorksheetDialog::printNextPage);
    listAlgorithms();
}

void WorksheetDialog::propose(const Document &document)
{
    const int index = puzzle_->findData(document.setup->puzzle().name);
    if (isBusy() || index < 0)
        return;
    puzzle_->setCurrentIndex(index);
    algorithm_->setCurrentIndex(std::max(0, algorithm_->findData(document.algorithm)));
}

const Puzzle &WorksheetDialog::chosenPuzzle() const
{
    return *findPuzzle(puzzle_->currentData().toString());
}

void WorksheetDialog::listAlgorithms()
{
    const Puzzle &puzzle = chosenPuzzle();
    const std::vector<Algorithm> all = puzzle.blank()->algorithms();
    algorithm_->clear();
    for (const QString &name : puzzle.worksheets().algorithms) {
        const Algorithm &algorithm = *std::ranges::find(all, name, &Algorithm::name);
        algorithm_->addItem(algorithm.hasSteps() ? algorithm.title : tr("None: it is solved by eye"), name);
    }
    algorithm_->setEnabled(algorithm_->count() > 1);
}

void WorksheetDialog::start()
{
    const Result<std::optional<std::uint64_t>> seed = parseSeed(seed_->text());
    if (!seed || classList_->text().isEmpty()) {
        fail({seed ? tr("Choose a class list.") : tr("Seed") + ": " + seed.error().message});
        return;
    }
    const QString folder = folder_->text();
    const QString list = classList_->text();
    const Result<QString> text =
        WorksheetPrinter::checkFolder(folder).and_then([&] { return readTextAsking(this, list); });
    if (!text) {
        fail(text.error());
        return;
    }
    const WorksheetOrder order{&chosenPuzzle(), algorithm_->currentData().toString(), *seed, {}};
    const auto make = [order, list, content = *text](const ExportWatch &watch) {
        return parseClassList(content)
            .map_error([&](const Error &error) { return inFile(list, error); })
            .and_then([&](const std::vector<Student> &students) {
                return makeWorksheet({order.puzzle, order.algorithm, order.seed, students}, watch);
            });
    };
    compute(drawingShare, make, [this, folder](const Worksheet &worksheet) {
        printer_ = std::make_unique<WorksheetPrinter>(worksheet, folder);
        pageTurner_.start();
    });
}

void WorksheetDialog::printNextPage()
{
    if (const Result<> printed = printer_->advance(); !printed) {
        fail(printed.error());
    } else if (printer_->isDone()) {
        finish(printer_->report());
        abandon();
    } else {
        showProgress(drawingShare + ((1 - drawingShare) * printer_->progress()));
    }
}

void WorksheetDialog::abandon()
{
    TaskDialog::abandon();
    pageTurner_.stop();
    printer_.reset();
}

} // namespace lab::exercises
