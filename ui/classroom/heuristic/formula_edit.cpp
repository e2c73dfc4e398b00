#include "ui/classroom/heuristic/formula_edit.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {

FormulaEdit::FormulaEdit()
{
    // Well past the limit, so that a long paste is refused and not silently cut to something that works.
    setMaxLength(10 * Formula::longest);
    setTextMargins(2, 3, 2, 3);
}

void FormulaEdit::setFault(const std::optional<Formula::Fault> &fault)
{
    fault_ = fault;
    update();
}

void FormulaEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    if (!fault_)
        return;
    // The cursor is the one place whose position the field tells, however far its text has scrolled.
    const QFontMetricsF metrics(font());
    const QRectF caret = cursorRect();
    const auto xOf = [&](qsizetype position) {
        return caret.center().x() + metrics.horizontalAdvance(text().left(position)) -
               metrics.horizontalAdvance(text().left(cursorPosition()));
    };
    const qreal left = xOf(fault_->position);
    const qreal width = std::max(xOf(fault_->position + fault_->length) - left, metrics.averageCharWidth());
    const QRectF mark(left, caret.top(), width, caret.height());
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(2, 0, -2, 0));
    painter.fillRect(mark, translucent(theme().pruned, 0.28));
    painter.fillRect(QRectF(mark.bottomLeft(), QSizeF(width, 2)), theme().pruned);
}

} // namespace lab
