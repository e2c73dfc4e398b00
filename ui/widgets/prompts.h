#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// The questions that several windows ask. Each waits for its answer.
namespace lab {

/// Empty if the user cancels. A name without a suffix gets that of the chosen filter.
/// A file that is open in the window is refused, with a message.
QString askForExportPath(QWidget *parent, const QString &suggestedName, const QStringList &filters);

/// True once the user has discarded the work, or `save` has kept it.
bool askToSaveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save);

} // namespace lab
