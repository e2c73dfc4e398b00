#include "ui/widgets/prompts.h"

#include "core/base/text.h"
#include "core/formats/input_guard.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

namespace lab {
namespace {

QStringList filesOpenBehind(const QWidget *widget)
{
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto *holder = dynamic_cast<const FileHolder *>(widget))
            return holder->heldFiles();
    }
    return {};
}

} // namespace

QString askForExportPath(QWidget *parent, const QString &suggestedName, const QStringList &filters)
{
    QFileDialog dialog(parent, Text::tr("Export"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto adoptSuffix = [&dialog](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    adoptSuffix(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, adoptSuffix);
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (const Result<> spared = checkNotAnInput(path, filesOpenBehind(parent)); !spared) {
        showProblem(parent, spared.error().message);
        return {};
    }
    return path;
}

bool askToSaveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save)
{
    const QMessageBox::StandardButton answer = QMessageBox::question(
        parent, Text::tr("Unsaved work"), question,
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace lab
