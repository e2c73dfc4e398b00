#include "ui/classroom/presenting/page_dialog.h"

#include "core/timeline/recorder.h"
#include "ui/classroom/presenting/note_view.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace lab {
namespace {

QPlainTextEdit *makeProseField(const char *name, const QString &text, int lines)
{
    auto *field = new QPlainTextEdit(text);
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    if (lines > 0)
        field->setMaximumHeight(field->fontMetrics().lineSpacing() * (lines + 1));
    return field;
}

QSpinBox *makeCountField(const char *name, int most, int value)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(0, most);
    field->setValue(value);
    field->setSpecialValueText(PageDialog::tr("none"));
    return field;
}

QString proseIn(const QPlainTextEdit &field)
{
    return field.toPlainText().trimmed().isEmpty() ? QString() : field.toPlainText();
}

int stepsOnPage(const LessonPage &page)
{
    return page.until ? std::min(*page.until, recordingLimit) - page.step : 0;
}

} // namespace

PageDialog::PageDialog(LessonPage page, QWidget *parent)
    : QDialog(parent),
      given_(std::move(page)),
      title_(new QLineEdit(given_.title)),
      note_(makeProseField("pageNoteField", given_.note, 0)),
      question_(makeProseField("pageQuestionField", given_.question, 3)),
      answer_(makeProseField("pageAnswerField", given_.answer, 3)),
      steps_(
          makeCountField("pageStepsField", std::max(0, recordingLimit - given_.step), stepsOnPage(given_))),
      predictions_(makeCountField("pagePredictField", LessonPage::mostPredictions, given_.predictions)),
      illustration_(new QComboBox),
      aside_(new QComboBox),
      problem_(makePlainLabel())
{
    setWindowTitle(tr("A lesson's page"));
    auto *preview = new NoteView;
    preview->setObjectName("pagePreview");
    preview->setAccessibleName(tr("Preview"));
    preview->setFocusPolicy(Qt::NoFocus);
    const auto showPreview = [this, preview] {
        preview->setNote(note_->toPlainText().left(LessonPage::longestText));
    };
    connect(note_, &QPlainTextEdit::textChanged, preview, showPreview);
    showPreview();
    problem_->setObjectName("pageProblem");
    problem_->setForegroundRole(QPalette::BrightText);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &PageDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &PageDialog::reject);

    auto *previewColumn = new QVBoxLayout;
    previewColumn->addWidget(new Heading(tr("Preview")));
    previewColumn->addWidget(preview, 1);
    auto *columns = new QHBoxLayout;
    columns->addLayout(makeForm(), 2);
    columns->addLayout(previewColumn, 1);
    auto *whole = new QVBoxLayout(this);
    whole->addLayout(columns, 1);
    whole->addWidget(problem_);
    whole->addWidget(buttons);
    resize(900, 540);
    title_->setFocus();
}

QLayout *PageDialog::makeForm()
{
    title_->setObjectName("pageTitleField");
    title_->setMaxLength(LessonPage::longestTitle);
    note_->setPlaceholderText(tr("Markdown: **bold**, *italic*, lists and tables. No images or HTML."));
    answer_->setPlaceholderText(tr("Hidden until it is asked for."));
    steps_->setToolTip(tr("How many steps Page Down takes before it turns the page."));
    illustration_->setObjectName("pageShowField");
    for (const Option::Choice &choice : illustrationChoices())
        illustration_->addItem(choice.label);
    illustration_->setCurrentIndex(static_cast<int>(given_.illustration));

    aside_->setObjectName("pageBesideField");
    for (const Option::Choice &choice : asideChoices())
        aside_->addItem(choice.label);
    aside_->setCurrentIndex(static_cast<int>(given_.aside));

    const QString step =
        given_.step == endOfRun ? tr("the last step") : fill(tr("step %1"), grouped(toSize(given_.step)));
    auto *form = new QFormLayout;
    form->addRow(tr("Run"), new ElidedLabel(given_.document.setup->statement() + " · " +
                                            given_.document.algorithm + " · " + step));
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&Note"), note_);
    form->addRow(tr("&Question"), question_);
    form->addRow(tr("&Answer"), answer_);
    form->addRow(tr("Qui&z questions"), predictions_);
    form->addRow(tr("&Steps to click through"), steps_);
    form->addRow(tr("Beside the b&oard"), aside_);
    form->addRow(tr("&Beside the note"), illustration_);
    return form;
}

LessonPage PageDialog::page() const
{
    LessonPage page = given_;
    page.title = title_->text().simplified();
    page.note = proseIn(*note_);
    page.question = proseIn(*question_);
    page.answer = proseIn(*answer_);
    page.predictions = predictions_->value();
    page.illustration = static_cast<LessonPage::Illustration>(illustration_->currentIndex());
    page.aside = static_cast<Aside>(aside_->currentIndex());
    if (page.answer.isEmpty())
        page.answerStep.reset();
    if (steps_->value() != stepsOnPage(given_))
        page.until = steps_->value() > 0 ? std::optional(page.step + steps_->value()) : std::nullopt;
    return page;
}

void PageDialog::accept()
{
    if (const Result<> fits = checkPage(page()); fits)
        QDialog::accept();
    else
        problem_->setText(fits.error().message);
}

void PageDialog::reject()
{
    const auto words = [](const LessonPage &of) {
        return QStringList{of.title, of.note, of.question, of.answer};
    };
    if (words(page()) == words(given_) ||
        QMessageBox::question(this, tr("Unsaved work"), tr("Discard what you have typed on this page?"),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace lab
