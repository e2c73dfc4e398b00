#pragma once

#include <atomic>
#include <memory>

namespace lab {

/// Asks work on another thread to end. Copies share one flag, and a signal handler may raise it.
class StopFlag {
public:
    void raise() const { raised_->store(true, std::memory_order_relaxed); }
    bool raised() const { return raised_->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> raised_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace lab
