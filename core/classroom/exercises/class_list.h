#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace lab::exercises {

inline constexpr std::size_t largestClass = 1000;
/// Leaves room for titles, and for rows that are there twice.
inline constexpr std::size_t mostSheetRows = 5000;

/// Has an id, a name or both.
struct Student {
    QString id;
    QString name;

    QString text() const { return id.isEmpty() || name.isEmpty() ? id + name : id + u' ' + name; }
    bool operator==(const Student &) const = default;
};

/// A table with a heading for the id, the name or both, in English or Indonesian; or a student a line.
/// A line that could be a student as well as a title is an error.
Result<std::vector<Student>> parseClassList(const QString &text);

/// Patterns for readSheet.
const QStringList &idHeadings();
const QStringList &nameHeadings();

} // namespace lab::exercises
