#pragma once

#include "core/run/job.h"

namespace lab {

/// What several algorithms made of one set-up.
class Comparison {
public:
    struct Entry {
        Job job;
        Outcome outcome;
    };

    static constexpr std::chrono::milliseconds defaultBudget{2000};

    /// A job for each algorithm that fits. Each gets the set-up's time limit, or else the default budget.
    static std::vector<Job> jobsFor(const SetupPtr &setup);

    /// A job for each value of one option that the set-up can take, as its variation says.
    static Result<std::vector<Job>> jobsFor(const Job &base, const QString &option);

    /// Adds an entry, in place of an earlier one with its key unless this one got less far.
    void add(Entry entry);

    /// In the order of the puzzle's algorithms, and then of their coming.
    const std::vector<Entry> &entries() const { return entries_; }
    const Entry *find(const QString &key) const;

    /// Whether another entry has a cheaper solution.
    bool isBeaten(const Entry &entry) const;
    /// "stopped" or "not optimal", in the user's language; else empty.
    QString caveat(const Entry &entry) const;

private:
    std::vector<Entry> entries_;
};

} // namespace lab
