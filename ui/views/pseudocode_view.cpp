#include "ui/views/pseudocode_view.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/widgets/key_cursor.h"

#include <QMouseEvent>

namespace lab {
namespace {
constexpr qreal indentEms = 1.25;
constexpr qreal gutterEms = 2.5;
} // namespace

PseudocodeView::PseudocodeView(Workbench &bench) : bench_(bench)
{
    setObjectName("pseudocode");
    setAccessibleName(tr("Pseudocode"));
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
    return (QSizeF(20, 8) * emOf(font())).toSize();
}

QRectF PseudocodeView::rowOf(std::size_t line) const
{
    const auto lines = static_cast<qreal>(bench_.algorithm().code.size());
    const qreal lineHeight = std::min((height() - 6) / lines, emOf(font()) * 2);
    return {0, 3 + (static_cast<qreal>(line) * lineHeight), static_cast<qreal>(width()), lineHeight};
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
    painter.fillRect(rect(), theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const Pseudocode &code = bench_.algorithm().code;
    if (code.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         bench_.algorithm().summary);
        return;
    }

    const qreal usual = emOf(font());
    qreal widestEms = 0;
    for (const CodeLine &line : code)
        widestEms = std::max(widestEms, (fontMetrics().horizontalAdvance(line.text) / usual) +
                                            (line.indent * indentEms));
    const qreal lineHeight = rowOf(0).height();
    const qreal em =
        std::floor(std::min({usual * 1.3, lineHeight / 1.3, width() / (widestEms + gutterEms + 1)}));
    painter.setFont(sizedFont(font(), em));

    QRectF row = rowOf(0);
    for (std::size_t index = 0; index < code.size(); ++index, row.translate(0, lineHeight)) {
        if (index == lit_) {
            painter.fillRect(row, theme().tint(theme().current, 0.32));
            drawArrowHead(painter, {em * 0.85, row.center().y()}, 0, em * 0.75, theme().ink);
        }
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, row.top(), em * 1.9, lineHeight), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(index + 1));
        painter.setPen(theme().ink);
        painter.drawText(row.translated(em * (gutterEms + (code[index].indent * indentEms)), 0),
                         Qt::AlignVCenter, code[index].text);
    }
}

} // namespace lab
