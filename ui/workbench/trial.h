#pragma once

#include "core/model/hand.h"
#include "ui/workbench/bench_mode.h"
#include "ui/workbench/document_editor.h"

#include <deque>

namespace lab {

/// The user's own attempt at a document's puzzle. It changes nothing in the document, and begins anew when
/// that does. A game is played in its set-up instead, and has only its rule and its sentence here.
class Trial final : public QObject {
    Q_OBJECT

public:
    Trial(const DocumentEditor &editor, const BenchMode &mode);

    /// Whether the tab is being tried, and its puzzle is one for a Hand.
    bool isOn() const { return mode_.activity() == Activity::Try && hand_; }
    const Hand::Line &line() const { return line_; }
    const Hand::Position &position() const { return position_; }
    std::optional<Move> hinted() const { return hinted_; }
    bool isWon() const;
    bool mayTakeBack() const { return !earlier_.empty(); }
    QString rule() const;
    QString sentence() const;
    /// The algorithm that the sentence offers to show; empty unless it does.
    QString algorithmToWatch() const { return review_.algorithm; }

    /// Says why, through `refused`, if the move is not allowed.
    bool play(Move move);
    void takeBack();
    void restart();
    void hint();
    /// Plays the best ending, by the clock.
    void solve();
    void stop();

signals:
    void changed();
    void refused(const QString &reason);

private:
    void follow();
    void show(Hand::Line line);
    void remember();
    void withEnding(const std::function<void(const Hand::Line &)> &use);
    void playOn();

    const DocumentEditor &editor_;
    const BenchMode &mode_;
    /// What the hand refers to. Both are made when the tab is first tried.
    SetupPtr setup_;
    std::unique_ptr<Hand> hand_;
    Hand::Line line_;
    std::deque<Hand::Line> earlier_;
    Hand::Position position_;
    Hand::Review review_;
    std::optional<Move> hinted_;
    /// In place of the situation, until the next move.
    QString remark_;
    /// The line that is being played for the user, or was.
    Hand::Line ending_;
    QTimer clock_;
    Worker worker_;
};

} // namespace lab
