#include "core/run/runner.h"

#include <QSemaphore>

namespace lab {

void Runner::start(const Job &job)
{
    run_ = std::make_shared<Run>(job);
    worker_.start([this, job, pause = pause_](const Worker::Link &link) {
        // The search outruns the window. Few batches in flight keep input and painting in between them.
        constexpr int batchesInFlight = 4;
        const auto room = std::make_shared<QSemaphore>(batchesInFlight);

        const auto deliver = [&](StepBatch steps) {
            while (!link.stop().raised() && !room->tryAcquire(1, 10)) {
            }
            link.post([this, room, steps = std::move(steps)] {
                run_->append(steps);
                room->release();
                emit stepsRecorded(steps);
            });
        };
        const auto report = [&](const Progress &progress) {
            link.post([this, progress] {
                run_->setProgress(progress);
                emit progressed(progress);
            });
            pause.waitWhileSet(link.stop());
        };
        link.post([this, outcome = execute(job, {link.stop(), report}, deliver)] {
            run_->finish(outcome);
            emit finished(outcome);
        });
    });
    emit started();
}

} // namespace lab
