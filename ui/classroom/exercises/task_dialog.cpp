#include "ui/classroom/exercises/task_dialog.h"

#include "ui/paint/theme.h"
#include "ui/widgets/file_drop.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace lab::exercises {

TaskDialog::TaskDialog(const QString &introduction, const QString &startText, QWidget *parent)
    : QDialog(parent),
      startText_(startText),
      fields_(new QWidget),
      form_(new QFormLayout(fields_)),
      progress_(new QProgressBar),
      status_(makePlainLabel()),
      results_(new QVBoxLayout),
      buttons_(new QDialogButtonBox),
      start_(makeButton("start", startText))
{
    setFont(parent->font());
    form_->setContentsMargins({});
    progress_->setObjectName("progress");
    progress_->hide();
    status_->setObjectName("status");
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setAlignment(Qt::AlignTop);
    buttons_->addButton(start_, QDialogButtonBox::ActionRole);
    buttons_->addButton(tr("Close"), QDialogButtonBox::RejectRole);

    auto *column = new QVBoxLayout(this);
    column->addWidget(makePlainLabel(introduction));
    column->addWidget(fields_);
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addLayout(results_, 1);
    column->addWidget(buttons_);
    // Only now is the button inside the dialog, which must know it as its default.
    start_->setDefault(true);

    connect(buttons_, &QDialogButtonBox::rejected, this, &TaskDialog::reject);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (!busy_) {
            start();
            return;
        }
        abandon();
        finish(tr("Stopped."));
    });
}

void TaskDialog::reject()
{
    if (busy_)
        start_->click();
    QDialog::reject();
}

QLineEdit *TaskDialog::addPathField(const char *name, const QString &label, QFileDialog::FileMode mode,
                                    const QString &filter)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    new FileDrop(*field, [field](const QString &path) { field->setText(QDir::toNativeSeparators(path)); });
    QPushButton *browse = makeButton(QByteArray(name).append("Browse").constData(), tr("Browse…"));
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(browse);
    form_->addRow(label, row);
    connect(browse, &QPushButton::clicked, this, [this, field, label, mode, filter] {
        QFileDialog dialog(this, label, field->text(), filter);
        dialog.setFileMode(mode);
        if (dialog.exec() == QDialog::Accepted)
            field->setText(QDir::toNativeSeparators(dialog.selectedFiles().value(0)));
    });
    return field;
}

void TaskDialog::setBusy(bool busy)
{
    busy_ = busy;
    if (busy)
        start_->setFocus();
    fields_->setEnabled(!busy);
    start_->setText(busy ? tr("Stop") : startText_);
    progress_->setValue(0);
    progress_->setVisible(busy);
    status_->clear();
    status_->setPalette({});
}

void TaskDialog::emphasiseStatus()
{
    QFont bold = font();
    bold.setBold(true);
    status_->setFont(bold);
}

void TaskDialog::showProgress(double done)
{
    progress_->setValue(qRound(done * 100));
}

void TaskDialog::finish(const QString &message)
{
    setBusy(false);
    status_->setText(message);
    announce(*this, message);
}

void TaskDialog::fail(const Error &error)
{
    abandon();
    finish(error.message);
    QPalette alarmed;
    alarmed.setColor(QPalette::WindowText, blend(theme().pruned, theme().ink, 0.2));
    status_->setPalette(alarmed);
}

} // namespace lab::exercises
