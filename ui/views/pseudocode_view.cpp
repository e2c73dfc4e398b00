#include "ui/views/pseudocode_view.h"

#include "ui/paint/drawing.h"
#include "ui/views/code_painter.h"
#include "ui/widgets/key_cursor.h"

#include <QMouseEvent>

namespace lab {

PseudocodeView::PseudocodeView(Workbench &bench) : bench_(bench)
{
    setObjectName("pseudocode");
    setAccessibleName(tr("Code"));
    setToolTip(tr("Click a line to run to it. Right-click or Shift-click to run back to it."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    new KeyCursor(*this, [this] {
        const Pseudocode &code = bench_.algorithm().code;
        return Spots{
            .count = code.size(),
            .boxOf = [this](std::size_t line) { return rowOf(line); },
            .describe =
                [&code](std::size_t line) { return QString::number(line + 1) + ". " + code[line].text; },
            .first = lit_.value_or(0)};
    });
    connect(&bench, &Workbench::momentChanged, this, [this] {
        const std::optional<Moment> moment = bench_.player().moment();
        lit_ = moment ? moment->codeLine() : std::nullopt;
        setAccessibleDescription(lit_ ? bench_.algorithm().code[*lit_].text : QString());
        update();
    });
    connect(&bench.editor(), &DocumentEditor::changed, this, qOverload<>(&QWidget::update));
}

QSize PseudocodeView::sizeHint() const
{
    return (QSizeF(30, 13.5) * emOf(font())).toSize();
}

QSize PseudocodeView::minimumSizeHint() const
{
    return (QSizeF(18, 6) * emOf(font())).toSize();
}

QRectF PseudocodeView::rowOf(std::size_t line) const
{
    return codeRowOf(bench_.algorithm(), line, rect(), font());
}

void PseudocodeView::mouseReleaseEvent(QMouseEvent *event)
{
    for (std::size_t line = 0; line < bench_.algorithm().code.size(); ++line) {
        if (rowOf(line).contains(event->position())) {
            emit lineChosen(line, event->button() == Qt::RightButton ||
                                      event->modifiers().testFlag(Qt::ShiftModifier));
            return;
        }
    }
}

void PseudocodeView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCode(painter, rect(), bench_.algorithm(), lit_);
}

} // namespace lab
