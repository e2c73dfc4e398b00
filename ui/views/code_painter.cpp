#include "ui/views/code_painter.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <cmath>

namespace lab {

QRectF codeRowOf(const Description &algorithm, std::size_t line, const QRectF &area, const QFont &font)
{
    const qreal height =
        std::min((area.height() - 6) / static_cast<qreal>(algorithm.code.size()), emOf(font) * 2.1);
    return {area.left(), area.top() + 3 + (static_cast<qreal>(line) * height), area.width(), height};
}

void paintCode(QPainter &painter, const QRectF &area, const Description &algorithm,
               std::optional<std::size_t> lit)
{
    constexpr qreal indentEms = 1.1;
    constexpr qreal gutterEms = 2.4;
    painter.fillRect(area, theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const Pseudocode &code = algorithm.code;
    if (code.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(area.adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, algorithm.summary);
        return;
    }

    const QFont font = painter.font();
    const qreal usual = emOf(font);
    qreal widestEms = 0;
    for (const CodeLine &line : code)
        widestEms = std::max(widestEms, (painter.fontMetrics().horizontalAdvance(line.text) / usual) +
                                            (line.indent * indentEms));
    QRectF row = codeRowOf(algorithm, 0, area, font);
    const qreal em =
        std::floor(std::min({usual * 1.3, row.height() / 1.3, area.width() / (widestEms + gutterEms + 0.6)}));
    painter.setFont(sizedFont(font, em));
    for (std::size_t index = 0; index < code.size(); ++index, row.translate(0, row.height())) {
        if (index == lit) {
            painter.fillRect(row, theme().tint(theme().current, 0.32));
            drawArrowHead(painter, {row.left() + (em * 0.85), row.center().y()}, 0, em * 0.75, theme().ink);
        }
        painter.setPen(theme().muted);
        painter.drawText(QRectF(row.topLeft(), QSizeF(em * 1.9, row.height())),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(index + 1));
        painter.setPen(theme().ink);
        painter.drawText(row.translated(em * (gutterEms + (code[index].indent * indentEms)), 0),
                         Qt::AlignVCenter, code[index].text);
    }
    painter.setFont(font);
}

} // namespace lab
