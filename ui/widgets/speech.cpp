#include "ui/widgets/speech.h"

#include <QAccessibleObject>
#include <QTimer>
#include <QWidget>

namespace lab {
namespace {

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && defined(Q_OS_LINUX)
/// A notification that only screen readers see. It lives as long as its object, a child of the window.
class SpokenNotice final : public QAccessibleObject {
public:
    SpokenNotice(QObject *object, QString text) : QAccessibleObject(object), text_(std::move(text)) {}

    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? text_ : QString();
    }
    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }

private:
    QString text_;
};

void showSpokenNotice(QWidget &window, const QString &text)
{
    // A new one each time, because screen readers keep the name that they first read.
    auto *notice = new QObject(&window);
    notice->setObjectName("notice");
    QTimer::singleShot(std::chrono::seconds(5), notice, &QObject::deleteLater);
    QAccessible::registerAccessibleInterface(new SpokenNotice(notice, text));
    QAccessibleEvent shown(notice, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}
#endif

} // namespace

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
#ifdef Q_OS_LINUX
    // Orca does not, since Qt 6.4 leaves the text out of that event.
    showSpokenNotice(*source.window(), text);
#endif
#endif
}

} // namespace lab
