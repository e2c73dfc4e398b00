#include "ui/shell/window_host.h"

#include "ui/classroom/presenting/lesson_desk.h"

#include <QScreen>

namespace lab {

WindowHost::WindowHost(const Preferences &preferences, const QString &recoveryFolder)
    : recovery_(recoveryFolder)
{
    build(preferences, true);
    window_->show();
}

void WindowHost::build(const Preferences &preferences, bool atHome)
{
    window_ = std::make_unique<MainWindow>(preferences, atHome);
    recovery_.watch(*window_);
    // Queued, because the menu that asks for it is part of what goes.
    connect(window_.get(), &MainWindow::languageChosen, this, &WindowHost::changeLanguage,
            Qt::QueuedConnection);
}

void WindowHost::fitScreen()
{
    // The frame is not known until the window is on screen.
    constexpr QSize frame(10, 40);
    const QSize room = window_->screen()->availableSize() - frame;
    if (window_->width() <= room.width() && window_->height() <= room.height())
        return;
    window_->resize(window_->size().boundedTo(room));
    window_->showMaximized();
}

void WindowHost::changeLanguage()
{
    const Preferences preferences = window_->preferences();
    const Language language = preferences.language.value_or(systemLanguage());
    if (language == languageInUse())
        return;
    const LabFiles::Memento work = window_->files().memento();
    const std::optional<OpenLesson> lesson = window_->lessons().openLesson();
    const bool atHome = window_->tabs().isAtHome();
    const QRect place = window_->geometry();

    // Hidden first, or the program would end with its last window. Its threads end with it, so none is
    // composing text while the language changes.
    window_->hide();
    window_.reset();
    installLanguage(language);
    build(preferences, atHome);
    if (window_->windowState() == Qt::WindowNoState)
        window_->setGeometry(place);
    window_->show();
    window_->files().resume(work);
    if (lesson)
        window_->lessons().resume(*lesson);
}

} // namespace lab
