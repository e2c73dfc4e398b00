#pragma once

#include <QStringList>

// Lists as people write them: with commas, arrows, numbering, labels and remarks in brackets.
namespace lab::exercises {

/// The words of a list of names. Each of `oddNames`, which may hold blanks and punctuation, stays one word.
QStringList listedWords(const QString &text, const QStringList &oddNames = {});

/// The items of a list in which an item may be several words, such as a line of moves. In a list with
/// nothing but blanks between its words, each word is an item.
QStringList listedItems(const QString &text);

/// Plain apostrophes, quotation marks and minus signs in place of a word processor's.
QString plainPunctuation(QString text);

} // namespace lab::exercises
