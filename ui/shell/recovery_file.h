#pragma once

#include "core/classroom/lesson/lesson.h"
#include "core/io/lab_file.h"
#include "ui/workspace/known_file.h"

#include <QDateTime>
#include <QLockFile>

namespace lab {

/// What would be lost if the program were killed now.
struct UnsavedWork {
    std::optional<Lab> lab;
    KnownFile labFile;
    std::optional<Lesson> lesson;
    KnownFile lessonFile;
};

/// One window's file of unsaved work. It is locked for as long as this lives, so a file that can be locked
/// is one that a killed program has left behind.
class RecoveryFile {
public:
    static constexpr int version = 2;

    /// A new one in that folder. Nothing is written yet.
    static std::shared_ptr<RecoveryFile> create(const QString &folder);
    /// Those that were left behind, the newest first.
    static std::vector<std::shared_ptr<RecoveryFile>> leftIn(const QString &folder);

    explicit RecoveryFile(const QString &path);

    QDateTime time() const;
    /// The set-ups come ready to be drawn.
    Result<UnsavedWork> read(const StopFlag &stop) const;
    /// With nothing to keep, removes the file.
    Result<> write(const UnsavedWork &work);
    void remove();

private:
    QString path_;
    QLockFile lock_;
};

} // namespace lab
