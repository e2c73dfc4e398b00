#include "ui/access/speech.h"

#include <QAccessible>
#include <QWidget>

namespace lab {

void announce(QWidget &source, const QString &text)
{
    if (text.isEmpty() || !source.isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(&source, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // This Qt has no announcements, but screen readers say a new description of what has the focus.
    if (QWidget *focused = source.window()->focusWidget())
        focused->setAccessibleDescription(text);
#endif
}

} // namespace lab
