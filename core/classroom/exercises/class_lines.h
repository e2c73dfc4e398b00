#pragma once

#include "core/classroom/exercises/class_list.h"

// The lines of a class list, and how a student's is told from a title or a total.
namespace lab::exercises {

struct ListedStudent {
    int line = 0;
    Student student;
};

using ListedStudents = std::vector<ListedStudent>;

/// A list with no header: "Siti", "0123 Siti", "Siti, 0123" or "7. 0123; Siti" on each line.
Result<ListedStudents> studentsByLine(const QString &text);

/// An id without what a spreadsheet adds to a number: "13,520,001" and "13520001.0" are 13520001.
QString tidiedId(const QString &cell);

/// Whether both are ids, with digits and letters in the same places.
bool areIdsAlike(const QString &one, const QString &other);

/// Whether it has a letter or a digit. A rule of dashes, or a dash for an empty cell, has not.
bool saysSomething(const QString &text);

bool isCommentLine(const QString &line);

/// 0 if nothing tells the line from `usual`, which is a student's; 1 if it may be a title; more if it is one.
int signsOfTitle(const QString &line, const QString &usual);

/// Whether a last line is a total. It would otherwise be `student`, who comes after `before`.
bool isTotalLine(const QString &line, const Student &student, const Student &before);

} // namespace lab::exercises
