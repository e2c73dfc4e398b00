#include "ui/widgets/widgets.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTextEdit>
#include <QToolButton>

namespace lab {

QPushButton *makeButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton *makeToolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton *makeCommandButton(QAction *action)
{
    QToolButton *button = makeToolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    return button;
}

QToolButton *makeTransportButton(QAction *action)
{
    QToolButton *button = makeToolButton(action);
    button->setIconSize({22, 22});
    return button;
}

QLabel *makePlainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QVBoxLayout *tightColumn(QWidget *parent)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    return layout;
}

void showHelp(QWidget *parent, const QString &title, const QString &html)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("help");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *text = new QTextEdit;
    text->setAccessibleName(title);
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setHtml(html);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->resize((QSizeF(46, 36) * emOf(dialog->font())).toSize().boundedTo(parent->size()));
    dialog->open();
}

void showProblem(QWidget *parent, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

ElidedLabel::ElidedLabel(const QString &text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > contentsRect().width() ? plainToolTip(text())
                                                                                    : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), toInt(alignment().toInt()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

Heading::Heading(const QString &text)
{
    // Only the weight is set, so the size still follows the window's.
    QFont bold;
    bold.setBold(true);
    setFont(bold);
    setTextFormat(Qt::PlainText);
    setText(text);
}

FittedLabel::FittedLabel(qreal largest, int lines, Qt::Alignment alignment) : largest_(largest), lines_(lines)
{
    setTextFormat(Qt::PlainText);
    setAlignment(alignment);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize FittedLabel::minimumSizeHint() const
{
    return {qRound(emOf(font()) * 4),
            (QFontMetrics(sizedFont(font(), emOf(font()) * largest_)).lineSpacing() * lines_) + 2};
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int flags = toInt(alignment().toInt()) | (lines_ > 1 ? Qt::TextWordWrap : Qt::TextSingleLine);
    const int fewest = std::max(8, qRound(emOf(font()) * smallest_));
    bool fits = false;
    for (int pixels = qRound(emOf(font()) * largest_); pixels >= fewest && !fits; --pixels) {
        painter.setFont(sizedFont(font(), pixels, font().bold()));
        const QRect needed = painter.boundingRect(contentsRect(), flags, text());
        fits = needed.height() <= contentsRect().height() && needed.width() <= contentsRect().width();
    }
    if (fits || smallest_ == 0)
        painter.drawText(contentsRect(), flags, text());
}

} // namespace lab
