#include "ui/widgets/file_drop.h"

#include "ui/widgets/widgets.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace lab {

FileDrop::FileDrop(QWidget &target, std::function<void(const QString &)> use)
    : QObject(&target), use_(std::move(use))
{
    // A field would take the file's address for text, and a chart would swallow it.
    for (QWidget *part : target.findChildren<QWidget *>())
        part->setAcceptDrops(false);
    target.setAcceptDrops(true);
    target.installEventFilter(this);
}

bool FileDrop::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto &drop = static_cast<QDropEvent &>(*event);
    const QList<QUrl> urls = drop.mimeData()->urls();
    if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile))
        return false;
    // Were it taken as a move, the file manager would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type != QEvent::Drop)
        return true;
    // The file manager waits until this returns, and opening may ask a question.
    QTimer::singleShot(0, this, [this, urls, target = static_cast<QWidget *>(watched)] {
        if (urls.size() == 1)
            use_(urls.first().toLocalFile());
        else
            showProblem(target->window(), tr("Drop one file at a time."));
    });
    return true;
}

} // namespace lab
