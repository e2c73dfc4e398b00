#pragma once

#include <QtGlobal>

#include <functional>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace lab::test {

/// Runs `act` while no file can grow beyond `room` bytes. Returns false where the system has no such limit.
inline bool withFullDisk([[maybe_unused]] int room, [[maybe_unused]] const std::function<void()> &act)
{
#ifdef Q_OS_UNIX
    rlimit usual{};
    if (getrlimit(RLIMIT_FSIZE, &usual) != 0 || std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR)
        return false;
    const rlimit tight{static_cast<rlim_t>(room), usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    act();
    return setrlimit(RLIMIT_FSIZE, &usual) == 0;
#else
    return false;
#endif
}

} // namespace lab::test
