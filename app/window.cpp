#include "app/commands.h"
#include "core/classroom/run_code.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>

namespace lab {

Result<> runWindow(const Invocation &invocation)
{
    const bool givesCode = invocation.file && !QFileInfo::exists(*invocation.file);
    // Whoever has mistyped a code is still at the terminal.
    if (const Result<Lab::Page> run = givesCode ? parseRunCode(*invocation.file) : Lab::Page(); !run)
        return failure(run.error());

    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "puzzlelab", "puzzlelab");
    MainWindow window(Preferences::load(settings));
    window.show();
    if (givesCode)
        window.files().runs().openCode(*invocation.file);
    else if (invocation.file)
        window.files().open(*invocation.file);
    QApplication::exec();
    window.preferences().save(settings);
    return {};
}

} // namespace lab
