#pragma once

#include "core/base/result.h"
#include "core/base/worker.h"

#include <optional>

class QWidget;

// Reading and saving a document's own file, such as a lab file or a lesson.
namespace lab {

/// A file as the window last read or wrote it.
struct KnownFile {
    /// Empty for a document that has no file yet.
    QString path;
    /// Of its bytes; empty if they are not known.
    QByteArray digest;

    /// The file as it is now.
    static KnownFile at(const QString &path);

    /// Whether it holds something that the window has not seen. One that is gone holds nothing.
    bool hasChanged() const;
};

/// Reads in the background, and offers the encodings if the file is not UTF-8. Says why, if it cannot be
/// read.
void readKnownFile(QWidget *parent, Worker &reader, const QString &path,
                   const std::function<void(const KnownFile &, const QString &text)> &use);

/// How one kind of document is saved.
struct Saver {
    QWidget *parent = nullptr;
    /// For the file dialog.
    QString title;
    QString filter;
    QString suffix;
    std::function<Result<>(const QString &path)> write;

    /// Both are empty if nothing was saved, and never cost what someone else has written to `known`.
    std::optional<KnownFile> save(const KnownFile &known) const;
    std::optional<KnownFile> saveAs(const KnownFile &known) const;
};

} // namespace lab
