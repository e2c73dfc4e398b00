#include "ui/panels/prompts.h"

#include "core/base/text.h"

#include <QFileDialog>
#include <QMessageBox>

namespace lab {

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
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool askToSaveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save)
{
    const QMessageBox::StandardButton answer = QMessageBox::question(
        parent, Text::tr("Unsaved work"), question,
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace lab
