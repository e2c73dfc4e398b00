#pragma once

#include "core/classroom/target.h"
#include "core/run/player.h"

namespace lab {

/// Hides the rest of the run from someone who is to predict it.
struct Veil {
    /// The last step that may be shown.
    StepIndex limit = 0;
    /// Said in place of the step's sentence, unless it is empty.
    QString prompt;
    /// The place that the board is to mark with a question mark.
    std::optional<Place> subject;
    /// The node of a game whose value is asked for. Nothing may show its best so far, nor any α or β.
    NodeId withheld = NodeId::None;
};

/// The four modes of a tab.
enum class Activity : std::uint8_t { Try, Watch, Quiz, Compare };

/// What the user is doing, what they may see of a run, and whether a click edits or points at something.
class BenchMode final : public QObject {
    Q_OBJECT

public:
    Activity activity() const { return activity_; }
    void setActivity(Activity activity);

    const std::optional<Veil> &veil() const { return veil_; }
    NodeId withheld() const { return veil_ ? veil_->withheld : NodeId::None; }
    void setVeil(const std::optional<Veil> &veil);
    /// Puts a player that has passed the veil back at its limit. Returns whether it had.
    bool holdBack(Player &player);

    /// Whether a click with these keys held points at something, instead of editing or seeking.
    bool picksWith(Qt::KeyboardModifiers modifiers) const;
    bool isPicking() const { return picking_; }
    void setPicking(bool picking);
    /// For the views to call with what was pointed at.
    void pick(const Target &target, Qt::KeyboardModifiers modifiers) { emit picked(target, modifiers); }

signals:
    void activityChanged();
    /// The veil has come or gone, or picking has begun or ended.
    void changed();
    /// The veil has come or gone. This comes first.
    void veilToggled();
    /// Its limit or its question may be another. This comes last.
    void veilSet();
    void heldBack();
    void picked(const lab::Target &target, Qt::KeyboardModifiers modifiers);

private:
    Activity activity_ = Activity::Watch;
    std::optional<Veil> veil_;
    bool picking_ = false;
};

} // namespace lab
