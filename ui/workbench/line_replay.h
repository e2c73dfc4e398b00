#pragma once

#include "ui/workbench/bench_mode.h"

namespace lab {

/// Plays the moves of a run's solution, or of another line of a game. Nothing is played behind a veil.
class LineReplay final : public QObject {
    Q_OBJECT

public:
    LineReplay(Player &player, const BenchMode &mode);

    /// How many moves are played; empty while the search is on show.
    std::optional<std::size_t> played() const { return played_; }
    /// Empty unless a line other than the solution is replayed.
    const std::optional<std::vector<Place>> &otherLine() const { return otherLine_; }
    bool hasMoves() const { return played_ && !moves().empty(); }
    bool isRunning() const { return clock_.isActive(); }
    /// Of the move last played. Empty unless there are moves.
    QString sentence() const;

    /// Shows the solution with only its first moves played.
    void showAfter(std::size_t count);
    /// Plays the solution from its start, by the clock.
    void playSolution();
    /// The same for another line of a game. The caption leads each sentence.
    void playLine(const std::vector<Place> &line, const QString &caption);
    /// Goes to the step that reached an ending of a game, and plays the moves that led there.
    void playEnding(StepIndex step);
    /// One move on (1) or back (-1).
    void step(int direction);
    void pause();
    void end();
    /// Ends it without a signal, for a caller that has other news.
    void forget();

signals:
    /// Another move is on show, or the search is again.
    void moved();
    void paused();

private:
    const Setup &setup() const { return *player_.run()->job().setup; }
    std::span<const Place> moves() const;
    void show(std::size_t count);
    void startClock();

    Player &player_;
    const BenchMode &mode_;
    std::optional<std::size_t> played_;
    std::optional<std::vector<Place>> otherLine_;
    QString caption_;
    QTimer clock_;
};

} // namespace lab
