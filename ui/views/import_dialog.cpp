#include "ui/views/import_dialog.h"

#include "core/formats/text_file.h"
#include "ui/paint/painter_registry.h"
#include "ui/paint/theme.h"
#include "ui/widgets/encoding_prompt.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace lab {

class BoardPreview final : public QWidget {
public:
    void display(const SetupPtr &setup, const Algorithm &algorithm)
    {
        setup_ = setup;
        algorithm_ = algorithm;
        setAccessibleName(setup->statement());
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (!setup_)
            return;
        QPainter painter(this);
        const BoardPainter &board = painterOf(setup_->puzzle());
        const Scene scene{.setup = setup_.get(), .algorithm = &algorithm_};
        painter.fillRect(rect(), theme().paper);
        painter.setRenderHint(QPainter::Antialiasing);
        board.paint(painter, scene, board.fit(scene, rect(), font()));
    }

private:
    SetupPtr setup_;
    Algorithm algorithm_;
};

ImportDialog::ImportDialog(QWidget *parent, DocumentEditor &documentEditor, const Option &option,
                           const QString &path)
    : QDialog(parent),
      editor_(documentEditor),
      file_{option.name, path},
      reach_(OptionEdit(documentEditor.document().setup, {file_}).reach()),
      form_(new QFormLayout),
      text_(new QPlainTextEdit),
      question_(makePlainLabel()),
      preview_(new BoardPreview),
      outcome_(new QStackedWidget)
{
    setObjectName("import");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(fill(tr("Open %1"), QFileInfo(path).fileName()));
    for (const Option &reading : allOptions(documentEditor.puzzle())) {
        if (reading.kind == Option::Kind::Reading)
            addField(reading);
    }
    text_->setObjectName("importText");
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setAccessibleName(tr("The file"));
    text_->setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), font().pointSize()));
    question_->setObjectName("importQuestion");
    question_->setAlignment(Qt::AlignCenter);
    question_->setMargin(2 * fontMetrics().height());
    question_->setFont(QFont(font().family(), font().pointSize() * 5 / 4));
    outcome_->setFrameShape(QFrame::StyledPanel);
    outcome_->addWidget(question_);
    outcome_->addWidget(preview_);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setObjectName("importOpen");

    auto *grid = new QGridLayout(this);
    grid->addWidget(new Heading(tr("How to read it")), 0, 0);
    grid->addLayout(form_, 1, 0);
    grid->addWidget(new Heading(tr("The file")), 2, 0);
    grid->addWidget(text_, 3, 0);
    grid->addWidget(new Heading(tr("Preview")), 0, 1);
    grid->addWidget(outcome_, 1, 1, 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setHorizontalSpacing(fontMetrics().height());
    form_->setSpacing(fontMetrics().height() / 2);
    resize(parent->window()->size() * 0.8);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        editor_.edit(setup_, tr("open a file"), reach_);
        accept();
    });
    tryReading();
}

void ImportDialog::addField(const Option &option)
{
    QWidget *editor = nullptr;
    if (option.name == encodingOption || !option.choices.empty()) {
        QComboBox *box = option.choices.empty() ? makeEncodingBox() : new QComboBox;
        if (!option.choices.empty())
            box->addItem(tr("As the file shows"), QString());
        for (const Option::Choice &choice : option.choices)
            box->addItem(choice.label, choice.value);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::tryReading);
        editor = box;
    } else {
        auto *line = new QLineEdit;
        line->setPlaceholderText(option.sample);
        connect(line, &QLineEdit::textEdited, this, &ImportDialog::tryReading);
        editor = line;
    }
    editor->setObjectName(option.name);
    editor->setToolTip(plainToolTip(option.help));
    form_->addRow(option.name == encodingOption ? Text::tr("Encoding") : option.label, editor);
    // A file that adds to the board has few of the questions, so each waits until it is asked.
    form_->setRowVisible(editor, reach_ == Reach::WholeBoard);
    fields_.push_back({option.name, editor});
}

Assignments ImportDialog::answers() const
{
    Assignments answers{file_};
    for (const auto &[option, editor] : fields_) {
        const auto *box = qobject_cast<QComboBox *>(editor);
        answers.push_back({option, box != nullptr ? box->currentData().toString()
                                                  : static_cast<QLineEdit *>(editor)->text()});
    }
    return answers;
}

void ImportDialog::tryReading()
{
    open_->setEnabled(false);
    const Assignments changes = answers();
    showText(std::ranges::find(changes, encodingOption, &Assignment::option)->value);
    reader_.compute([edit = OptionEdit(editor_.document().setup, changes)](
                        const StopFlag &stop) { return edit.apply(stop); },
                    [this](const Result<SetupPtr> &trial) { present(trial); });
}

void ImportDialog::showText(const QString &encoding)
{
    if (std::exchange(shownEncoding_, encoding) == encoding)
        return;
    decoder_.compute(
        [path = file_.value, encoding](const StopFlag &) {
            return readTextFile(path, Encoding{encoding}).map(excerptOf).value_or(QString());
        },
        [this](const QString &excerpt) { text_->setPlainText(excerpt); });
}

void ImportDialog::present(const Result<SetupPtr> &trial)
{
    setup_ = trial.value_or(nullptr);
    open_->setEnabled(setup_ != nullptr);
    outcome_->setCurrentWidget(setup_ ? static_cast<QWidget *>(preview_) : question_);
    const QString asked = setup_ ? QString() : trial.error().option;
    QString question = setup_ ? QString() : QString(trial.error().message).remove(file_.value + ": ");
    for (const auto &[option, editor] : fields_) {
        auto *label = static_cast<QLabel *>(form_->labelForField(editor));
        label->setForegroundRole(option == asked ? QPalette::BrightText : QPalette::WindowText);
        if (option != asked)
            continue;
        form_->setRowVisible(editor, true);
        editor->setFocus();
        question += "\n\n" + fill(tr("Choose under %1."), quoted(label->text()));
    }
    if (setup_) {
        preview_->display(setup_, findAlgorithm(*setup_, editor_.document().algorithm)
                                      .value_or(fittingAlgorithms(*setup_).front()));
    } else {
        question_->setText(question.left(1).toUpper() + question.mid(1));
        announce(*this, question);
    }
}

} // namespace lab
