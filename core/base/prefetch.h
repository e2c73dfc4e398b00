#pragma once

namespace lab {

/// Starts to fetch what will soon be read.
inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace lab
