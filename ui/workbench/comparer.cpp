#include "ui/workbench/comparer.h"

namespace lab {

Comparer::Comparer(DocumentEditor &editor, LiveSearch &search) : editor_(editor), search_(search)
{
    connect(&search.runner(), &Runner::finished, this, &Comparer::addRecorded);
    connect(&search, &LiveSearch::taskChanged, this, &Comparer::followTask);
    connect(&search, &LiveSearch::algorithmChanged, this, [this] {
        if (option_.isEmpty()) {
            emit changed();
            return;
        }
        comparison_ = {};
        runAll();
    });
}

void Comparer::compareBy(const QString &option)
{
    if (std::exchange(option_, option) != option)
        comparison_ = {};
    keepsUp_ = true;
    runAll();
    emit began();
}

void Comparer::keepUp(const QString &option)
{
    option_ = option;
    keepsUp_ = true;
    followTask();
}

void Comparer::stop()
{
    worker_.abandon();
    keepsUp_ = false;
    nowComparing_.clear();
    emit changed();
}

QString Comparer::comparedKey() const
{
    const std::vector<Option> options = editor_.puzzle().options();
    const auto varied = std::ranges::find(options, option_, &Option::name);
    return varied == options.end() ? editor_.document().algorithm : varied->read(editor_.setup());
}

void Comparer::openCompared(const QString &key)
{
    const Comparison::Entry *entry = comparison_.find(key);
    if (entry == nullptr)
        return;
    const Job job = entry->job;
    editor_.chooseAlgorithm(job.algorithm.name);
    if (job.variant && key != comparedKey())
        editor_.editOptions({{job.variant->option, key}}, tr("open a compared run"), [](const Result<> &) {});
}

void Comparer::addRecorded(const Outcome &outcome)
{
    // A recorded run is slower, so it never replaces the timing of the comparison's own.
    const Comparison::Entry *known = comparison_.find(editor_.document().algorithm);
    if (option_.isEmpty() && (known == nullptr || known->outcome.status == Status::Stopped))
        comparison_.add({search_.job(), outcome});
    emit changed();
}

void Comparer::followTask()
{
    comparison_ = {};
    if (keepsUp_) {
        runAll();
        return;
    }
    option_.clear();
    stop();
}

void Comparer::runAll()
{
    // An option that no longer applies gives way to the algorithms.
    const Result<std::vector<Job>> varied = Comparison::jobsFor(search_.job(), option_);
    if (!varied)
        option_.clear();
    const std::vector<Job> jobs = varied ? *varied : Comparison::jobsFor(editor_.document().setup);
    nowComparing_ = jobs.front().title();
    worker_.start([this, jobs, pause = search_.runner().pause()](const Worker::Link &link) {
        const Supervisor supervisor{link.stop(), [&](const Progress &) { pause.waitWhileSet(link.stop()); }};
        for (std::size_t index = 0; index < jobs.size() && !link.stop().raised(); ++index) {
            const QString next = index + 1 < jobs.size() ? jobs[index + 1].title() : QString();
            link.post([this, next, entry = Comparison::Entry{jobs[index], execute(jobs[index], supervisor)}] {
                comparison_.add(entry);
                nowComparing_ = next;
                emit changed();
            });
        }
    });
    emit changed();
}

} // namespace lab
