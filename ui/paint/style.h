#pragma once

#include <QProxyStyle>

namespace lab {

/// Fusion, with outlines that stay visible in both themes.
class LabStyle final : public QProxyStyle {
    Q_OBJECT

public:
    LabStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
};

} // namespace lab
