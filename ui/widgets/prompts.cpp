#include "ui/widgets/prompts.h"

#include "core/base/text.h"
#include "core/formats/input_guard.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

namespace lab {
namespace {

/// The lab file of the window that the widget belongs to, and the files that its tabs were read from.
QStringList filesOpenBehind(const QWidget *widget)
{
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto *window = qobject_cast<const MainWindow *>(widget)) {
            QStringList paths{window->files().path()};
            for (PuzzleTab *tab : window->files().tabs())
                paths += tab->bench().setup().sourceFiles;
            return paths;
        }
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
