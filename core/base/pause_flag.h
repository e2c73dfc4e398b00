#pragma once

#include "core/base/stop_flag.h"

#include <chrono>
#include <thread>

namespace lab {

/// Asks work on another thread to wait. Copies share one flag.
class PauseFlag {
public:
    void set(bool paused) const { paused_->store(paused, std::memory_order_relaxed); }

    /// For the work to call. It looks from time to time, since raising `stop` wakes nobody.
    void waitWhileSet(const StopFlag &stop) const
    {
        while (paused_->load(std::memory_order_relaxed) && !stop.raised())
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }

private:
    std::shared_ptr<std::atomic<bool>> paused_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace lab
