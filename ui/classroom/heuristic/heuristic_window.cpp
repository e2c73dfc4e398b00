#include "ui/classroom/heuristic/heuristic_window.h"

#include "ui/classroom/heuristic/formula_edit.h"
#include "ui/classroom/heuristic/verdict_panel.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace lab {

HeuristicWindow::HeuristicWindow(QWidget &tab, Workbench &bench)
    : SideWindow(tab, "heuristicWindow", tr("Your own heuristic"), 0.86),
      bench_(bench),
      problem_(makePlainLabel()),
      verdict_(new VerdictPanel),
      progress_(new QProgressBar),
      check_(makeButton("checkHeuristic", tr("Check"))),
      stop_(makeButton("stopCheck", tr("Stop")))
{
    problem_->setObjectName("checkProblem");
    problem_->setForegroundRole(QPalette::BrightText);
    check_->setDefault(true);
    connect(check_, &QPushButton::clicked, this, &HeuristicWindow::check);
    QSizePolicy keepsItsRoom = verdict_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    verdict_->setSizePolicy(keepsItsRoom);

    auto *column = new QVBoxLayout(this);
    auto *row = new QHBoxLayout;
    const std::optional<Option> formula = formulaOptionOf(bench.puzzle());
    const std::optional<Option> choice = heuristicOptionOf(bench.puzzle());
    if (formula || choice)
        row->addWidget(new Heading("h ="));
    else
        row->addWidget(
            makePlainLabel(tr(
                "The heuristic is the estimates in the tab. Change one there, and they are checked again.")),
            1);
    // Where one can be typed, that is what the window opens on.
    if (choice)
        addChoiceField(*row, *choice, formula ? formula->name : choice->read(bench.setup()));
    if (formula)
        addFormulaField(*column, *row, *formula);
    row->addWidget(check_);
    column->addLayout(row);
    column->addWidget(problem_);
    column->addWidget(verdict_, 1);
    column->addLayout(makeButtons());
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        if (bench_.document().setup != checked_ && !bench_.setup().searchesLike(*checked_))
            check();
    });
    check();
}

void HeuristicWindow::addFormulaField(QVBoxLayout &column, QHBoxLayout &row, const Option &option)
{
    formulaOption_ = option;
    const QString current = option.read(bench_.setup());
    formula_ = new FormulaEdit;
    formula_->setObjectName("ownFormula");
    formula_->setAccessibleName(tr("Formula"));
    formula_->setPlaceholderText(option.sample);
    formula_->setText(current.isEmpty() ? option.sample : current);
    formula_->setFocus();
    // A verdict on show is always that of the formula on show.
    connect(formula_, &QLineEdit::textChanged, this, &HeuristicWindow::proofread);

    QStringList meanings;
    for (const Formula::Variable &variable : option.variables)
        meanings.append("<b>" + variable.name + "</b>: " + variable.meaning.toHtmlEscaped());
    auto *help = new QLabel(
        meanings.join("; ") + ". " +
        fill(tr("Use + - * / ^, a < b ? x : y, and %1. Decimals take a point."), Formula::functionNames())
            .toHtmlEscaped());
    help->setTextFormat(Qt::RichText);
    help->setWordWrap(true);
    help->setForegroundRole(QPalette::PlaceholderText);

    column.addWidget(help);
    row.addWidget(formula_, 3);
}

void HeuristicWindow::addChoiceField(QHBoxLayout &row, const Option &option, const QString &first)
{
    choiceOption_ = option;
    choice_ = new QComboBox;
    choice_->setObjectName("checkedHeuristic");
    choice_->setAccessibleName(option.label);
    for (const Option::Choice &choice : option.choices)
        choice_->addItem(choice.label, choice.value);
    choice_->setCurrentIndex(choice_->findData(first));
    connect(choice_, &QComboBox::currentIndexChanged, this, &HeuristicWindow::check);
    row.addWidget(choice_, 1);
}

bool HeuristicWindow::checksFormula() const
{
    return formula_ != nullptr && (choice_ == nullptr || choice_->currentData() == formulaOption_.name);
}

Assignments HeuristicWindow::changes() const
{
    if (checksFormula())
        return {{formulaOption_.name, formula_->text()}};
    if (choice_ != nullptr)
        return {{choiceOption_.name, choice_->currentData().toString()}};
    return {};
}

QHBoxLayout *HeuristicWindow::makeButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](QPushButton *button, const std::function<void()> &act) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    progress_->setRange(0, 1000);
    row->addWidget(progress_, 100);
    add(stop_, [this] { finish(verdict_->isHidden() ? tr("The check was stopped.") : QString()); });
    row->addStretch(1);
    if (!changes().empty())
        add(makeButton("useFormula", tr("Search with it")), [this] { useInTab(); });
    add(makeButton("closeHeuristic", tr("Close")), [this] { close(); });
    return row;
}

bool HeuristicWindow::proofread()
{
    verdict_->hide();
    finish({});
    if (formula_ != nullptr)
        formula_->setEnabled(checksFormula());
    if (!checksFormula())
        return true;
    const auto parsed = Formula::parse(formula_->text(), formulaOption_.variables);
    formula_->setFault(parsed ? std::nullopt : std::optional(parsed.error()));
    if (!parsed)
        finish(parsed.error().message);
    return parsed.has_value();
}

void HeuristicWindow::check()
{
    checked_ = bench_.document().setup;
    if (!proofread())
        return;
    progress_->setValue(0);
    progress_->setFormat(tr("Checking: %p%"));
    progress_->show();
    stop_->show();
    worker_.start([this, base = checked_, edits = changes()](const Worker::Link &link) {
        const auto report = [&](const Progress &progress) {
            link.post([this, done = progress.fraction.value_or(0)] {
                progress_->setValue(qRound(done * progress_->maximum()));
            });
        };
        const Result<SetupPtr> setup = edited(*base, edits);
        const Result<Verdict> verdict =
            setup.and_then([&](const SetupPtr &own) { return checkHeuristic(*own, {link.stop(), report}); });
        if (!verdict) {
            link.post([this, problem = verdict.error().message] { finish(problem); });
            return;
        }
        link.post([this, setup, verdict] {
            verdict_->showVerdict(*setup, *verdict);
            verdict_->show();
            progress_->setValue(progress_->maximum());
            progress_->setFormat(tr("Running A* with each heuristic…"));
        });
        link.post([this, trials = tryHeuristics(*setup, link.stop())] {
            verdict_->showTrials(trials);
            finish({});
        });
    });
}

void HeuristicWindow::finish(const QString &problem)
{
    worker_.abandon();
    progress_->hide();
    stop_->hide();
    problem_->setText(problem);
}

void HeuristicWindow::useInTab()
{
    if (checksFormula() && formula_->fault())
        return;
    if (const Result<> possible = requireHeuristic(bench_.setup()); !possible) {
        finish(possible.error().message);
        return;
    }
    bench_.editor().editOptions(changes(), tr("use a heuristic"), [this](const Result<> &done) {
        if (!done) {
            finish(done.error().message);
            return;
        }
        finish({});
        if (!bench_.algorithm().usesEstimate())
            bench_.editor().chooseAlgorithm(foremostAlgorithm(bench_.setup(), Trait::UsesEstimate));
        if (choice_ != nullptr && (!choiceOption_.matters || choiceOption_.matters(bench_.setup())))
            bench_.comparer().compareBy(choiceOption_.name);
        close();
    });
}

} // namespace lab
