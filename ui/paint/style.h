#pragma once

#include <QFocusFrame>
#include <QPointer>
#include <QProxyStyle>

namespace lab {

/// Fusion, with outlines that stay visible in both themes, and a ring around whatever the keyboard has given
/// the focus.
class LabStyle final : public QProxyStyle {
    Q_OBJECT

public:
    LabStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    static bool showsFocusOn(const QWidget *widget);

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;

protected:
    /// A style is told of every change of focus.
    bool event(QEvent *event) override;

private:
    QPointer<QFocusFrame> ring_;
    bool byKeyboard_ = false;
};

} // namespace lab
