#include "ui/shell/recovery_file.h"

#include "core/formats/text_file.h"
#include "ui/workspace/lab_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace lab {

RecoveryFile::RecoveryFile(const QString &path) : path_(path), lock_(path + ".lock") {}

std::shared_ptr<RecoveryFile> RecoveryFile::create(const QString &folder)
{
    return std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"));
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::leftIn(const QString &folder)
{
    std::vector<std::shared_ptr<RecoveryFile>> left;
    for (const QFileInfo &found : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        // A lock that a living program holds cannot be broken, however old it is.
        if (auto file = std::make_shared<RecoveryFile>(found.filePath()); file->lock_.tryLock())
            left.push_back(std::move(file));
    }
    return left;
}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(path_).lastModified();
}

Result<UnsavedWork> RecoveryFile::read(const StopFlag &stop) const
{
    const auto refuse = [this](const Error &error) { return failure(inFile(path_, error)); };
    QFile file(path_);
    const QJsonObject root =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    if (const int found = root["version"].toInt(); found < 1 || found > version)
        return refuse({Text::tr("This unsaved work is damaged, or was left by a newer Puzzle Lab.")});

    // Version 1 has no digests.
    UnsavedWork work{
        .labFile = {root["labPath"].toString(), root["labDigest"].toString().toLatin1()},
        .lessonFile = {root["lessonPath"].toString(), root["lessonDigest"].toString().toLatin1()}};
    if (root.contains("lab")) {
        const Result<Lab> lab = parseLab(root["lab"].toString()).and_then([&](const Lab &parsed) {
            return readyForDrawing(parsed, stop);
        });
        if (!lab)
            return refuse(lab.error());
        work.lab = *lab;
    }
    if (root.contains("lesson")) {
        const Result<Lesson> lesson = parseLesson(root["lesson"].toString(), stop);
        if (!lesson)
            return refuse(lesson.error());
        work.lesson = *lesson;
    }
    return work;
}

Result<> RecoveryFile::write(const UnsavedWork &work)
{
    if (!work.lab && !work.lesson) {
        remove();
        return {};
    }
    QJsonObject root{{"version", version},
                     {"labPath", work.labFile.path},
                     {"labDigest", QString::fromLatin1(work.labFile.digest)},
                     {"lessonPath", work.lessonFile.path},
                     {"lessonDigest", QString::fromLatin1(work.lessonFile.digest)}};
    if (work.lab)
        root["lab"] = labText(*work.lab);
    if (work.lesson)
        root["lesson"] = lessonText(*work.lesson);
    // If either fails, so does the writing, which says why.
    if (!lock_.isLocked() && QDir().mkpath(QFileInfo(path_).path()))
        lock_.tryLock();
    return writeTextFile(path_, QString::fromUtf8(QJsonDocument(root).toJson()));
}

void RecoveryFile::remove()
{
    QFile::remove(path_);
    lock_.unlock();
}

} // namespace lab
