#pragma once

class QString;
class QWidget;

namespace lab {

/// Has a screen reader say the text, wherever in the window of `source` the focus is.
void announce(QWidget &source, const QString &text);

} // namespace lab
