#pragma once

#include "ui/workbench/line_replay.h"
#include "ui/workbench/trial.h"

namespace lab {

/// What is happening now, in a sentence: the question, a notice, the replayed move, the trial, or else the
/// step.
class Commentary final : public QObject {
    Q_OBJECT

public:
    Commentary(const Player &player, const LineReplay &replay, const BenchMode &mode, const Trial &trial);

    QString sentence() const;
    /// Says something in place of the step's sentence, until the next step.
    void say(const QString &notice);
    /// Drops that without a signal, for a caller that has other news.
    void forget() { notice_.clear(); }

signals:
    void said();

private:
    const Player &player_;
    const LineReplay &replay_;
    const BenchMode &mode_;
    const Trial &trial_;
    QString notice_;
};

} // namespace lab
