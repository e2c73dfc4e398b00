#pragma once

#include "core/base/result.h"
#include "core/formats/markup.h"
#include "core/io/report.h"
#include "core/model/text_export.h"
#include "core/run/run.h"

#include <QIODevice>

namespace lab {

/// Writes every step of a finished run with its sentence. Fails if it is stopped.
Result<> writeTrace(QIODevice &device, const Run &run, TextFormat format, const ExportWatch &watch = {});

/// Writes a row per visit with the frontier after it. Fails if it is stopped.
Result<> writeStepTable(QIODevice &device, const Run &run, TextFormat format, const ExportWatch &watch = {});

/// Either of the two for a job that is still to run: the lines are written while it searches, and a
/// write that fails ends the search.
Result<> streamTrace(QIODevice &device, const Job &job, TextFormat format, const Supervisor &supervisor);
Result<> streamStepTable(QIODevice &device, const Job &job, TextFormat format, const Supervisor &supervisor);

/// The same two as tables for notes and slides.
Result<> writeTraceMarkup(QIODevice &device, const Run &run, Markup markup, const ExportWatch &watch = {});
Result<> writeStepTableMarkup(QIODevice &device, const Run &run, Markup markup,
                              const ExportWatch &watch = {});

} // namespace lab
