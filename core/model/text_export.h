#pragma once

#include "core/model/setup.h"

class QIODevice;

namespace lab {

enum class TextFormat : std::uint8_t { Text, Json, Csv };

/// How a long export is watched and stopped.
struct ExportWatch {
    StopFlag stop;
    /// Gets the share that is done, now and then.
    std::function<void(double)> onProgress;
};

/// A text that only one puzzle can export.
struct TextExport {
    struct Source {
        const Setup &setup;
        /// Empty unless the export needs it.
        const Answer &answer;
    };

    /// As typed after --export.
    QString name;
    QString title;
    /// For the file dialog. Empty for text, CSV and JSON.
    QString filter;
    bool needsAnswer = false;
    std::function<Result<>(QIODevice &, const Source &, TextFormat, const ExportWatch &)> write;
};

} // namespace lab
