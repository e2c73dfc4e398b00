#include "ui/widgets/inline_editor.h"

#include <QKeyEvent>

namespace lab {

InlineEditor::InlineEditor(QWidget *board) : QLineEdit(board)
{
    setObjectName("inlineEditor");
    hide();
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (applyText())
            dismiss();
    });
}

void InlineEditor::edit(QPointF centre, const QString &label, const QString &value, Apply apply)
{
    apply_ = std::move(apply);
    setPlaceholderText(label);
    setAccessibleName(label);
    setText(value);
    // Qt hides the placeholder of a centred field that has the focus.
    setAlignment(value.isEmpty() ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
    resize(fontMetrics().averageCharWidth() * 18, sizeHint().height());
    const QPoint corner = centre.toPoint() - rect().center();
    move(std::clamp(corner.x(), 0, std::max(0, parentWidget()->width() - width())), std::max(0, corner.y()));
    show();
    selectAll();
    setFocus();
}

void InlineEditor::dismiss()
{
    apply_ = nullptr;
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
}

bool InlineEditor::applyText()
{
    if (!apply_ || !isModified())
        return true;
    // A copy, because a successful edit dismisses the editor while it is running.
    const Result<> applied = Apply(apply_)(text());
    if (!applied)
        emit refused(applied.error().message);
    return applied.has_value();
}

bool InlineEditor::event(QEvent *event)
{
    const bool keyEvent = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (keyEvent && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress)
            dismiss();
        event->accept();
        return true;
    }
    // The editor's own menu, or another window, takes the focus only for a while.
    if (event->type() == QEvent::FocusOut && apply_) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            applyText();
            dismiss();
        }
    }
    const bool handled = QLineEdit::event(event);
    // Or Enter would go on to the board, and click there.
    if (event->type() == QEvent::KeyPress)
        event->accept();
    return handled;
}

} // namespace lab
