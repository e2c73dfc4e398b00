#pragma once

#include "core/base/result.h"

class QComboBox;
class QWidget;

namespace lab {

/// UTF-8 and the older encodings that people's files come in. An item's data is the encoding's name.
QComboBox *makeEncodingBox();

/// Reads a text file. If it is not UTF-8, the user picks its encoding beside a preview; cancelling gives the
/// refusal.
Result<QString> readTextAsking(QWidget *parent, const QString &path);

/// A file's text for a preview: lines from its start, and from where it first goes beyond ASCII.
QString excerptOf(const QString &text);

} // namespace lab
