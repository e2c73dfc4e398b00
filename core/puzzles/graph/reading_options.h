#pragma once

#include "core/model/option.h"

namespace lab {

/// The options that fill a graph set-up's GraphReading.
std::vector<Option> graphReadingOptions();

} // namespace lab
