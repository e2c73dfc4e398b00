#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// The questions that several windows ask. Each waits for its answer.
namespace lab {

/// A widget with open files, which no export from within it may overwrite.
class FileHolder {
public:
    FileHolder() = default;
    virtual ~FileHolder() = default;
    Q_DISABLE_COPY_MOVE(FileHolder)

    virtual QStringList heldFiles() const = 0;
};

/// Empty if the user cancels. A name without a suffix gets that of the chosen filter.
/// A file that a `FileHolder` around `parent` holds is refused, with a message.
QString askForExportPath(QWidget *parent, const QString &suggestedName, const QStringList &filters);

/// True once the user has discarded the work, or `save` has kept it.
bool askToSaveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save);

} // namespace lab
