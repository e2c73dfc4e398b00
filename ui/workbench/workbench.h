#pragma once

#include "core/base/language.h"
#include "core/classroom/target.h"
#include "core/model/puzzle.h"
#include "core/run/comparison.h"
#include "core/run/player.h"
#include "core/run/runner.h"

#include <QUndoStack>

namespace lab {

/// One tab's document with its undo history, its run and its comparison. The panels only show what is here.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Whether an edit gives the tab another board, so that views start afresh.
    enum class Reach : std::uint8_t { Detail, WholeBoard };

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

    struct State {
        Document document;
        bool untouchedExample = false;
    };

    /// All that another workbench needs to go on from here.
    struct Memento {
        struct Edit {
            State farSide;
            Reach reach = Reach::Detail;
            QString description;
        };

        State state;
        StepIndex step = 0;
        std::vector<Edit> history;
        int undoIndex = 0;
        int cleanIndex = 0;
        /// Set while a comparison is kept up.
        std::optional<QString> comparedOption;
        /// Of the edits' descriptions.
        Language language = Language::English;
    };

    explicit Workbench(const Puzzle &puzzle, QObject *parent = nullptr);
    ~Workbench() override;
    Q_DISABLE_COPY_MOVE(Workbench)

    const Puzzle &puzzle() const { return document_.setup->puzzle(); }
    const Document &document() const { return document_; }
    const Setup &setup() const { return *document_.setup; }
    const Algorithm &algorithm() const { return runner_.run()->job().algorithm; }
    Runner &runner() { return runner_; }
    Player &player() { return player_; }
    const Player &player() const { return player_; }
    QUndoStack &undoStack() { return undoStack_; }

    /// Replaces the document and forgets the history, as opening a file does. The step is shown once it is
    /// reached.
    void restore(const Document &document, StepIndex step = 0);
    /// The same for what is nobody's work, as an example is.
    void restoreUntouched(const Document &document);
    Memento memento() const;
    void resume(const Memento &memento);
    /// An edit that can be undone, and that searches again at once.
    void edit(const SetupPtr &setup, const QString &description, Reach reach = Reach::Detail);
    /// The same by option; in the background where a file is read or content is made. `done` gets the error,
    /// if any.
    void editOptions(const Assignments &changes, const QString &description,
                     const std::function<void(const Result<> &)> &done);
    /// Shows another view of the same work, such as an earlier move. It is no edit, so it is not undone.
    void browse(const Document &document);
    bool isLoading() const { return loading_; }
    void openExample(const Example &example);
    /// Shows what is nobody's work, such as a lesson's page. It can be undone.
    void openUntouched(const Document &document, const QString &description);
    /// Whether the set-up is an example, a lesson's page or a run code just as it came.
    bool isUntouchedExample() const { return untouchedExample_; }
    void chooseAlgorithm(const QString &name);
    void searchAgain();
    /// Stops the search and the comparison.
    void stop();
    /// Whether a search that has not ended takes much memory, and could be made again.
    bool holdsLargeSearch() const;
    /// Frees that memory: the search begins anew, and comes back to the step on show.
    void releaseSearch();

    /// The runs made on this set-up so far.
    const Comparison &comparison() const { return comparison_; }
    /// Runs every algorithm in the background, now and after each edit, until stopped.
    void compareAll() { compareBy({}); }
    /// The same for the choices of one option, under the algorithm in use.
    void compareBy(const QString &option);
    /// Opens the run of the comparison that has this key.
    void openCompared(const QString &key);
    /// Empty while the comparison is of algorithms.
    const QString &comparedOption() const { return comparedOption_; }
    /// The key of the run on show.
    QString comparedKey() const;
    void stopComparing();
    /// The title of the algorithm that the comparison is running; empty when it is idle.
    const QString &nowComparing() const { return nowComparing_; }

    /// Shows the solution with only its first moves played. Playing or seeking ends this.
    void replayTo(std::size_t moves);
    /// Plays the solution from its start, by the clock.
    void playSolution();
    /// The same for another line of a game. The caption leads each sentence.
    void playLine(const std::vector<Place> &line, const QString &caption);
    /// Goes to the step that reached an ending of a game, and plays the moves that led there.
    void playEnding(StepIndex step);
    void pauseReplay();
    void endReplay();
    bool isReplayRunning() const { return replayClock_.isActive(); }
    std::optional<std::size_t> replay() const { return replay_; }
    /// Empty unless a line other than the solution is replayed.
    const std::optional<std::vector<Place>> &otherLine() const { return otherLine_; }

    /// One step on (1) or back (-1): of the solution while that is replayed, else of the search.
    void step(int direction);
    void toStart();
    void toEnd();

    /// Says something in place of the step's sentence, until the next step.
    void say(const QString &notice);
    /// What is happening now, in a sentence.
    QString sentence() const;

    /// The step on show, or the one that a restored document is still waiting for.
    StepIndex intendedStep() const { return awaitedStep_.value_or(player_.cursor()); }
    const std::optional<Veil> &veil() const { return veil_; }
    NodeId withheld() const { return veil_ ? veil_->withheld : NodeId::None; }
    void setVeil(const std::optional<Veil> &veil);

    /// Whether a click with these keys held points at something, instead of editing or seeking.
    bool picksWith(Qt::KeyboardModifiers modifiers) const;
    bool isPicking() const { return picking_; }
    void setPicking(bool picking);
    /// For the views to call with what was pointed at.
    void pick(const Target &target, Qt::KeyboardModifiers modifiers) { emit picked(target, modifiers); }

signals:
    void documentChanged(lab::Workbench::Reach reach);
    /// The step, the replay or the sentence is another.
    void momentChanged();
    /// The cursor has moved on from a step that was on show.
    void stepped();
    /// The run has begun, grown or ended.
    void runChanged();
    void comparisonChanged();
    /// The user has asked for a comparison, and will want to see it.
    void comparingBegan();
    /// The user wants all work to stop.
    void stopAsked();
    /// The veil has come or gone, or picking has begun or ended.
    void modeChanged();
    /// The cursor was sent past the veil, and has been put back at its limit.
    void heldBack();
    void picked(const lab::Target &target, Qt::KeyboardModifiers modifiers);

private:
    class Change;

    void adopt(const State &state, Reach reach);
    void runComparison();
    void onRunGrown();
    void onStepShown();
    std::span<const Place> replayedMoves() const;
    void showReplay(std::size_t moves);
    void startReplayClock();
    void forgetReplay();

    Document document_;
    bool untouchedExample_ = true;
    QUndoStack undoStack_;
    /// While a history is rebuilt, its edits do nothing.
    bool resuming_ = false;
    Runner runner_;
    Player player_;
    std::optional<StepIndex> awaitedStep_;
    std::optional<std::size_t> replay_;
    std::optional<std::vector<Place>> otherLine_;
    QString lineCaption_;
    QTimer replayClock_;
    QString notice_;
    std::optional<Veil> veil_;
    bool picking_ = false;
    bool hasShownStep_ = false;
    /// Keeps the last picture for a moment after an edit, so that a quick search does not flicker.
    QTimer grace_;
    /// Batches of steps arrive far more often than frames.
    QTimer growth_;
    Comparison comparison_;
    QString comparedOption_;
    bool keepsComparing_ = false;
    QString nowComparing_;
    bool loading_ = false;
    Worker comparer_;
    Worker loader_;
};

} // namespace lab
