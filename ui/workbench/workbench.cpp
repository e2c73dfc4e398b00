#include "ui/workbench/workbench.h"

#include <QScopedValueRollback>

namespace lab {

class Workbench::Change final : public QUndoCommand {
public:
    Change(Workbench &bench, State after, const QString &description, Reach reach)
        : QUndoCommand(description), bench_(bench), other_(std::move(after)), reach_(reach)
    {
    }

    void redo() override { swap(); }
    void undo() override { swap(); }
    Memento::Edit kept() const { return {other_, reach_, text()}; }

private:
    void swap()
    {
        if (bench_.resuming_)
            return;
        State next = std::exchange(other_, {bench_.document_, bench_.untouchedExample_});
        // Choosing an algorithm is no edit, so undoing a detail leaves the choice alone where it still fits.
        if (reach_ == Reach::Detail && findAlgorithm(*next.document.setup, bench_.document_.algorithm))
            next.document.algorithm = bench_.document_.algorithm;
        bench_.adopt(next, reach_);
    }

    Workbench &bench_;
    State other_;
    Reach reach_;
};

Workbench::Workbench(const Puzzle &puzzle, QObject *parent) : QObject(parent)
{
    undoStack_.setUndoLimit(200);
    grace_.setSingleShot(true);
    grace_.setInterval(80);
    connect(&grace_, &QTimer::timeout, this, &Workbench::momentChanged);
    connect(&player_, &Player::stepShown, this, &Workbench::onStepShown);
    connect(&replayClock_, &QTimer::timeout, this, [this] { showReplay(replay_.value_or(0) + 1); });
    growth_.setSingleShot(true);
    growth_.setInterval(30);
    connect(&growth_, &QTimer::timeout, this, &Workbench::onRunGrown);
    connect(&runner_, &Runner::stepsRecorded, this, [this] {
        if (!growth_.isActive())
            growth_.start();
    });
    connect(&runner_, &Runner::progressed, this, &Workbench::runChanged);
    connect(&runner_, &Runner::finished, this, [this](const Outcome &outcome) {
        onRunGrown();
        // A recorded run is slower, so it never replaces the timing of the comparison's own.
        const Comparison::Entry *known = comparison_.find(document_.algorithm);
        if (comparedOption_.isEmpty() && (known == nullptr || known->outcome.status == Status::Stopped))
            comparison_.add({runner_.run()->job(), outcome});
        emit comparisonChanged();
    });
    adopt({firstExample(puzzle), true}, Reach::WholeBoard);
}

Workbench::~Workbench()
{
    // Clearing itself, the stack would signal to a window that is already half gone.
    undoStack_.blockSignals(true);
}

void Workbench::restore(const Document &document, StepIndex step)
{
    adopt({document, false}, Reach::WholeBoard);
    undoStack_.clear();
    awaitedStep_ = step;
    onRunGrown();
}

void Workbench::restoreUntouched(const Document &document)
{
    adopt({document, true}, Reach::WholeBoard);
    undoStack_.clear();
}

Workbench::Memento Workbench::memento() const
{
    Memento kept{{document_, untouchedExample_},
                 intendedStep(),
                 {},
                 undoStack_.index(),
                 undoStack_.cleanIndex(),
                 keepsComparing_ ? std::optional(comparedOption_) : std::nullopt,
                 languageInUse()};
    for (int index = 0; index < undoStack_.count(); ++index)
        kept.history.push_back(static_cast<const Change *>(undoStack_.command(index))->kept());
    return kept;
}

void Workbench::resume(const Memento &memento)
{
    restore(memento.state.document, memento.step);
    untouchedExample_ = memento.state.untouchedExample;
    const QScopedValueRollback rebuilding(resuming_, true);
    const bool sameLanguage = memento.language == languageInUse();
    for (const auto &[state, reach, description] : memento.history)
        undoStack_.push(new Change(*this, state, sameLanguage ? description : tr("an earlier edit"), reach));
    undoStack_.setIndex(memento.cleanIndex);
    memento.cleanIndex < 0 ? undoStack_.resetClean() : undoStack_.setClean();
    undoStack_.setIndex(memento.undoIndex);
    if (memento.comparedOption) {
        comparedOption_ = *memento.comparedOption;
        keepsComparing_ = true;
        comparison_ = {};
        runComparison();
    }
}

void Workbench::edit(const SetupPtr &setup, const QString &description, Reach reach)
{
    undoStack_.push(new Change(*this, {{setup, document_.algorithm}, false}, description, reach));
}

void Workbench::browse(const Document &document)
{
    adopt({document, untouchedExample_}, Reach::Detail);
}

void Workbench::editOptions(const Assignments &changes, const QString &description,
                            const std::function<void(const Result<> &)> &done)
{
    std::vector<Option> changed = allOptions(puzzle());
    std::erase_if(changed, [&](const Option &option) {
        return std::ranges::count(changes, option.name, &Assignment::option) == 0;
    });
    const bool reshapes = std::ranges::any_of(changed, &Option::reshapes);
    const auto work = [base = document_.setup, changes, reshapes](const StopFlag &stop) {
        return drafted(*base, changes).and_then([&](std::unique_ptr<Setup> draft) {
            if (reshapes)
                draft->dropMisfits();
            return freezeForDrawing(std::move(draft), stop);
        });
    };
    const auto use = [this, description, reshapes, done](const Result<SetupPtr> &setup) {
        loading_ = false;
        if (setup)
            edit(*setup, description, reshapes ? Reach::WholeBoard : Reach::Detail);
        done(setup.map([](const SetupPtr &) {}));
        emit runChanged();
    };
    // A typed value is applied at once, so that the click which ended the typing acts on the result.
    if (std::ranges::all_of(changed, &Option::isStored)) {
        use(work({}));
        return;
    }
    loading_ = true;
    loader_.compute(work, use);
    emit runChanged();
}

void Workbench::openExample(const Example &example)
{
    openUntouched(lab::openExample(puzzle(), example.name).value(), tr("open an example"));
}

void Workbench::openUntouched(const Document &document, const QString &description)
{
    undoStack_.push(new Change(*this, {document, true}, description, Reach::WholeBoard));
}

void Workbench::chooseAlgorithm(const QString &name)
{
    if (name == document_.algorithm || !findAlgorithm(setup(), name))
        return;
    document_.algorithm = name;
    searchAgain();
    if (!comparedOption_.isEmpty()) {
        comparison_ = {};
        runComparison();
    }
    emit documentChanged(Reach::Detail);
    emit comparisonChanged();
}

void Workbench::adopt(const State &state, Reach reach)
{
    loader_.abandon();
    loading_ = false;
    const Document before = std::exchange(document_, state.document);
    untouchedExample_ = state.untouchedExample;
    if (!findAlgorithm(setup(), document_.algorithm))
        document_.algorithm = fittingAlgorithms(setup()).front().name;

    const bool sameSearch = reach == Reach::Detail && before.algorithm == document_.algorithm &&
                            setup().searchesLike(*before.setup);
    if (!sameSearch) {
        // Someone who is looking at the result wants to see the new result.
        const std::optional<Moment> moment = player_.moment();
        const bool atEnd =
            player_.isPinnedToEnd() || (moment && moment->ending() != nullptr && moment->cursor > 0);
        searchAgain();
        if (atEnd && reach == Reach::Detail)
            player_.toEnd();
        comparison_ = {};
        if (keepsComparing_)
            runComparison();
        else
            comparedOption_.clear();
        emit comparisonChanged();
    }
    emit documentChanged(reach);
}

void Workbench::searchAgain()
{
    awaitedStep_.reset();
    forgetReplay();
    notice_.clear();
    hasShownStep_ = false;
    runner_.start({document_.setup, findAlgorithm(setup(), document_.algorithm).value()});
    player_.show(runner_.run());
    grace_.start();
    emit runChanged();
}

void Workbench::stop()
{
    runner_.stop();
    loader_.abandon();
    loading_ = false;
    stopComparing();
    emit runChanged();
    emit stopAsked();
}

bool Workbench::holdsLargeSearch() const
{
    constexpr std::size_t largeBytes = std::size_t{48} << 20U;
    return runner_.isRunning() && !veil_ && runner_.run()->timeline().bytes() > largeBytes;
}

void Workbench::releaseSearch()
{
    const StepIndex step = intendedStep();
    const bool atEnd = player_.isPinnedToEnd();
    searchAgain();
    if (atEnd)
        player_.toEnd();
    else
        awaitedStep_ = step;
}

void Workbench::stopComparing()
{
    comparer_.abandon();
    keepsComparing_ = false;
    nowComparing_.clear();
    emit comparisonChanged();
}

void Workbench::compareBy(const QString &option)
{
    if (std::exchange(comparedOption_, option) != option)
        comparison_ = {};
    keepsComparing_ = true;
    runComparison();
    emit comparingBegan();
}

void Workbench::openCompared(const QString &key)
{
    const Comparison::Entry *entry = comparison_.find(key);
    if (entry == nullptr)
        return;
    const Job job = entry->job;
    chooseAlgorithm(job.algorithm.name);
    if (job.variant && key != comparedKey())
        editOptions({{job.variant->option, key}}, tr("open a compared run"), [](const Result<> &) {});
}

QString Workbench::comparedKey() const
{
    const std::vector<Option> options = puzzle().options();
    const auto varied = std::ranges::find(options, comparedOption_, &Option::name);
    return varied == options.end() ? document_.algorithm : varied->read(setup());
}

void Workbench::runComparison()
{
    // An option that no longer applies gives way to the algorithms.
    const Result<std::vector<Job>> varied = Comparison::jobsFor(runner_.run()->job(), comparedOption_);
    if (!varied)
        comparedOption_.clear();
    const std::vector<Job> jobs = varied ? *varied : Comparison::jobsFor(document_.setup);
    nowComparing_ = jobs.front().title();
    comparer_.start([this, jobs, pause = runner_.pause()](const Worker::Link &link) {
        const Supervisor supervisor{link.stop(), [&](const Progress &) { pause.waitWhileSet(link.stop()); }};
        for (std::size_t index = 0; index < jobs.size() && !link.stop().raised(); ++index) {
            const QString next = index + 1 < jobs.size() ? jobs[index + 1].title() : QString();
            link.post([this, next, entry = Comparison::Entry{jobs[index], execute(jobs[index], supervisor)}] {
                comparison_.add(entry);
                nowComparing_ = next;
                emit comparisonChanged();
            });
        }
    });
    emit comparisonChanged();
}

void Workbench::setVeil(const std::optional<Veil> &veil)
{
    const bool wasVeiled = std::exchange(veil_, veil).has_value();
    if (wasVeiled != veil.has_value()) {
        forgetReplay();
        notice_.clear();
        picking_ = false;
        emit modeChanged();
    }
    emit momentChanged();
}

bool Workbench::picksWith(Qt::KeyboardModifiers modifiers) const
{
    return veil_ || picking_ || modifiers.testFlag(Qt::ControlModifier);
}

void Workbench::setPicking(bool picking)
{
    if (std::exchange(picking_, picking) != picking)
        emit modeChanged();
}

void Workbench::onRunGrown()
{
    if (awaitedStep_ && (*awaitedStep_ <= player_.lastStep() || !runner_.isRunning())) {
        player_.seek(*awaitedStep_);
        awaitedStep_.reset();
    }
    player_.catchUp();
    emit runChanged();
}

void Workbench::onStepShown()
{
    if (veil_ && player_.cursor() > veil_->limit) {
        player_.seek(veil_->limit);
        emit heldBack();
        return;
    }
    grace_.stop();
    if (player_.cursor() > 0)
        awaitedStep_.reset();
    // A run's first step arrives by itself, and must not wipe what the user has asked for meanwhile.
    if (std::exchange(hasShownStep_, true)) {
        forgetReplay();
        notice_.clear();
        emit stepped();
    }
    emit momentChanged();
}

} // namespace lab
