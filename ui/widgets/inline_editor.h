#pragma once

#include "core/base/result.h"

#include <QLineEdit>

#include <functional>

namespace lab {

/// A text field that opens on the board, over the thing that it changes.
class InlineEditor final : public QLineEdit {
    Q_OBJECT

public:
    using Apply = std::function<Result<>(const QString &)>;

    explicit InlineEditor(QWidget *board);

    /// Enter or a click elsewhere applies the text, and Escape drops it. After Enter, text that is refused
    /// stays to be mended.
    void edit(QPointF centre, const QString &label, const QString &value, Apply apply);
    void dismiss();

signals:
    void refused(const QString &reason);

protected:
    bool event(QEvent *event) override;

private:
    bool applyText();

    Apply apply_;
};

} // namespace lab
