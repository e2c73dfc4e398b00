#pragma once

#include "core/base/stop_flag.h"

#include <QObject>

#include <functional>

namespace lab {

/// Runs one job at a time on a thread of its own, and hands its results to the owner's thread.
/// Starting a job abandons the one before without waiting for it: nothing more arrives from that one.
class Worker : public QObject {
public:
    /// The job's line to the owner's thread.
    class Link {
    public:
        const StopFlag &stop() const { return stop_; }
        /// Runs `action` on the owner's thread, unless the job has been abandoned by then.
        void post(std::function<void()> action) const;

    private:
        friend class Worker;
        Worker *worker_ = nullptr;
        StopFlag stop_;
        StopFlag abandoned_;
    };

    explicit Worker(QObject *parent = nullptr) : QObject(parent) {}
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    void start(std::function<void(const Link &)> job);

    /// Computes `work(stop)` in the background and passes the value to `use`.
    template <class Work, class Use>
    void compute(Work work, Use use)
    {
        start([work = std::move(work), use = std::move(use)](const Link &link) {
            link.post([use, value = work(link.stop())] { use(value); });
        });
    }

    /// Asks the job to end early. What it still posts arrives.
    void stop() const { link_.stop_.raise(); }
    void abandon() const;

private:
    Link link_;
};

} // namespace lab
