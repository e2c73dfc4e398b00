#pragma once

#include "core/run/comparison.h"
#include "ui/workbench/live_search.h"

namespace lab {

/// Collects the runs made on a document's set-up, and makes the others in the background on request.
class Comparer final : public QObject {
    Q_OBJECT

public:
    Comparer(DocumentEditor &editor, LiveSearch &search);

    const Comparison &comparison() const { return comparison_; }
    /// Runs every algorithm, now and after each edit, until stopped.
    void compareAll() { compareBy({}); }
    /// The same for the choices of one option, under the algorithm in use.
    void compareBy(const QString &option);
    void stop();
    /// The title of the run that is being made; empty when there is none.
    const QString &nowComparing() const { return nowComparing_; }

    /// Empty while the comparison is of algorithms.
    const QString &comparedOption() const { return option_; }
    /// The key of the run on show.
    QString comparedKey() const;
    /// Makes the run with this key the document's.
    void openCompared(const QString &key);

    /// The compared option, for as long as the comparison follows the edits.
    std::optional<QString> keptUp() const { return keepsUp_ ? std::optional(option_) : std::nullopt; }
    /// Goes on with a comparison that was kept up elsewhere.
    void keepUp(const QString &option);

signals:
    void changed();
    /// The user has asked for a comparison, and will want to see it.
    void began();

private:
    void addRecorded(const Outcome &outcome);
    void followTask();
    void runAll();

    DocumentEditor &editor_;
    LiveSearch &search_;
    Comparison comparison_;
    QString option_;
    bool keepsUp_ = false;
    QString nowComparing_;
    Worker worker_;
};

} // namespace lab
