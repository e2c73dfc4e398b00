#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace lab {

/// Fails if writing `output` would replace one of `inputs`, under any of its names or links.
Result<> checkNotAnInput(const QString &output, const QStringList &inputs);

} // namespace lab
