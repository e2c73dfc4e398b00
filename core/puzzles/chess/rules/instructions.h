#pragma once

#include "core/base/instructions.h"

namespace lab::chess {

using lab::fastestInstructions;
using lab::Instructions;

} // namespace lab::chess
