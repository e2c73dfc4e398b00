#include "ui/export/slides_dialog.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include <array>

namespace lab {
namespace {

constexpr std::array slideSizes{QSize(1280, 720), QSize(1920, 1080), QSize(960, 540), QSize(1024, 768),
                                QSize(800, 600)};

template <class Field>
Field *namedSlideField(const char *name)
{
    auto *field = new Field;
    field->setObjectName(name);
    return field;
}

double secondsIn(std::chrono::milliseconds time)
{
    return std::chrono::duration<double>(time).count();
}

} // namespace

SlidesDialog::SlidesDialog(QWidget *parent)
    : QDialog(parent),
      kind_(namedSlideField<QComboBox>("slidesKind")),
      from_(namedSlideField<QSpinBox>("slidesFrom")),
      to_(namedSlideField<QSpinBox>("slidesTo")),
      most_(namedSlideField<QSpinBox>("slidesMost")),
      view_(namedSlideField<QComboBox>("slidesView")),
      aside_(namedSlideField<QComboBox>("slidesBeside")),
      format_(namedSlideField<QComboBox>("slidesFormat")),
      pace_(namedSlideField<QDoubleSpinBox>("slidesPace")),
      size_(namedSlideField<QComboBox>("slidesSize")),
      preview_(namedSlideField<QLabel>("slidesPreview")),
      summary_(new ElidedLabel)
{
    setObjectName("slidesDialog");
    setWindowTitle(tr("Export an animation or slides"));
    summary_->setObjectName("slidesSummary");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(QSize(32, 18) * fontMetrics().height());

    auto *buttons = new QDialogButtonBox;
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("slidesExport");
    export_->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    auto *grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setHorizontalSpacing(fontMetrics().height());
    grid->addLayout(makeForm(), 0, 0);
    grid->addWidget(preview_, 0, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(summary_, 1);
    foot->addWidget(buttons);
    grid->addLayout(foot, 1, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox *box : {kind_, view_, aside_, format_, size_})
        connect(box, &QComboBox::currentIndexChanged, this, &SlidesDialog::refresh);
    for (const QSpinBox *box : {from_, to_, most_})
        connect(box, &QSpinBox::valueChanged, this, &SlidesDialog::refresh);
    connect(pace_, &QDoubleSpinBox::valueChanged, this, &SlidesDialog::refresh);
}

QFormLayout *SlidesDialog::makeForm()
{
    kind_->addItems({tr("Each step"), tr("Each visit"), tr("The solution, move by move")});
    view_->addItems({tr("Board"), tr("Search tree")});
    format_->addItems({tr("Animated GIF"), tr("PDF, a page per frame"), tr("Numbered PNG files")});
    for (const QSize size : slideSizes)
        size_->addItem(fill(QStringLiteral("%1 × %2 (%3)"), size.width(), size.height(),
                            size.width() * 3 == size.height() * 4 ? "4:3" : "16:9"));
    most_->setRange(2, toInt(mostFrames));
    most_->setValue(toInt(usualFrames));
    most_->setToolTip(tr("If there are more, this many are picked evenly."));
    pace_->setRange(secondsIn(shortestPace), secondsIn(longestPace));
    pace_->setSingleStep(0.1);
    pace_->setValue(secondsIn(FrameChoice().pace));
    for (const Option::Choice &choice : asideChoices())
        aside_->addItem(choice.label);
    searchOnly_ = {view_, aside_};

    auto *form = new QFormLayout;
    form->setSpacing(fontMetrics().height() / 2);
    form->addRow(tr("A frame for"), kind_);
    form->addRow(tr("From step"), withShortcut(from_, "slidesFromHere"));
    form->addRow(tr("To step"), withShortcut(to_, "slidesToHere"));
    form->addRow(tr("Most frames"), most_);
    form->addRow(tr("Show"), view_);
    form->addRow(tr("Beside it"), aside_);
    form->addRow(tr("Format"), format_);
    form->addRow(tr("Seconds a frame"), pace_);
    form->addRow(tr("Size"), size_);
    return form;
}

QLayout *SlidesDialog::withShortcut(QSpinBox *end, const char *name)
{
    QPushButton *here = makeButton(name, tr("This step"));
    here->setAutoDefault(false);
    here->setToolTip(tr("The step that the window shows."));
    connect(here, &QPushButton::clicked, this, [this, end] { end->setValue(cursor_); });
    end->setAccessibleName(end == from_ ? tr("From step") : tr("To step"));
    searchOnly_ << end << here;
    auto *row = new QHBoxLayout;
    row->setSpacing(fontMetrics().height() / 3);
    row->addWidget(end, 1);
    row->addWidget(here);
    return row;
}

void SlidesDialog::offer(const RunPtr &run, const SetupPtr &setup, StepIndex cursor)
{
    release();
    const StepIndex last = run->timeline().size() - 1;
    for (QSpinBox *end : {from_, to_})
        end->setRange(0, last);
    from_->setValue(0);
    to_->setValue(last);
    const bool hasSteps = run->job().algorithm.hasSteps();
    kind_->setEnabled(hasSteps);
    if (!hasSteps || !hasSolutionToPlay(*run))
        kind_->setCurrentIndex(
            static_cast<int>(hasSteps ? FrameChoice::Kind::Steps : FrameChoice::Kind::Solution));
    run_ = run;
    setup_ = setup;
    cursor_ = cursor;
    refresh();
}

void SlidesDialog::release()
{
    run_.reset();
    setup_.reset();
}

FrameChoice SlidesDialog::choice() const
{
    return {static_cast<FrameChoice::Kind>(kind_->currentIndex()), from_->value(), to_->value(),
            toSize(most_->value()), std::chrono::milliseconds(qRound(pace_->value() * 1000))};
}

Result<Slides> SlidesDialog::slides() const
{
    // Qt can finish a dialog twice, as when it is closed while a button is held.
    if (!run_)
        return exportStopped();
    const bool ofSolution = choice().kind == FrameChoice::Kind::Solution;
    return storyboardOf(*run_, choice()).map([&](const Storyboard &storyboard) {
        return Slides{run_,
                      setup_,
                      storyboard,
                      ofSolution ? Slides::View::Board : static_cast<Slides::View>(view_->currentIndex()),
                      slideSizes.at(toSize(size_->currentIndex())),
                      ofSolution ? Aside::Nothing : static_cast<Aside>(aside_->currentIndex())};
    });
}

SlidesDialog::Format SlidesDialog::format() const
{
    return static_cast<Format>(format_->currentIndex());
}

QString SlidesDialog::fileFilter() const
{
    return QStringList{tr("GIF (*.gif)"), tr("PDF (*.pdf)"), tr("PNG (*.png)")}.at(format_->currentIndex());
}

void SlidesDialog::refresh()
{
    if (!run_)
        return;
    const bool ofSolution = choice().kind == FrameChoice::Kind::Solution;
    if (ofSolution)
        view_->setCurrentIndex(static_cast<int>(Slides::View::Board));
    for (QWidget *field : std::as_const(searchOnly_))
        field->setEnabled(!ofSolution);
    pace_->setEnabled(format() == Format::Gif);

    Result<Slides> chosen = slides();
    export_->setEnabled(chosen.has_value());
    summary_->setForegroundRole(chosen ? QPalette::WindowText : QPalette::BrightText);
    summary_->setText(chosen ? summaryOf(chosen->storyboard) : chosen.error().message);
    preview_->setEnabled(chosen.has_value());
    if (!chosen)
        return;
    // A slide is laid out alike at any size, so a small one is a true preview.
    const qreal sharpness = devicePixelRatioF();
    chosen->size.scale(preview_->size() * sharpness, Qt::KeepAspectRatio);
    QPixmap picture(chosen->size);
    QPainter painter(&picture);
    onPaper([&] { SlidePainter(*chosen).frame(chosen->storyboard.shots.size() / 2).paint(painter); });
    painter.end();
    picture.setDevicePixelRatio(sharpness);
    preview_->setPixmap(picture);
}

QString SlidesDialog::summaryOf(const Storyboard &storyboard) const
{
    const int frames = toInt(storyboard.shots.size());
    QString summary = storyboard.thinningNote();
    if (summary.isEmpty())
        summary = tr("%n frame(s).", nullptr, frames);
    if (format() == Format::Gif)
        summary +=
            u' ' + fill(tr("It plays for %1, rests and starts again."), duration(frames * pace_->value()));
    return summary;
}

} // namespace lab
