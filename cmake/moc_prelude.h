#pragma once

// moc 6.4 fails when a C++20 standard header is the first that it reads.
#include <cstddef>
