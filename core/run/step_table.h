#pragma once

#include "core/run/run.h"

namespace lab {

/// The algorithm's own numbers, or else g, h and f.
FigureSet figureSetOf(const Algorithm &algorithm);

/// Those of the set by which the algorithm goes: with no estimate only g, and for a greedy one only h.
QList<qsizetype> figuresInUse(const Algorithm &algorithm);

/// A node's numbers as the frontier and the step table show them.
struct NodeFigures {
    QString name;
    QStringList values;

    /// "g=1 h=2 f=3"
    QString text(const Algorithm &algorithm) const;
};

NodeFigures figuresOf(const Moment &moment, const TreeNode &node);

/// "Queue", "Stack" and so on.
QString frontierTitle(const Algorithm &algorithm);

/// A row of the table that courses have students fill in: a visit, and the frontier after it.
struct VisitRow {
    StepIndex step = 0;
    NodeFigures node;
    /// The head of the frontier, with the number that it is sorted by: "Sibiu (393)".
    QStringList frontier;
    std::uint64_t frontierSize = 0;

    /// The frontier on one line, saying how many entries are not listed.
    QString frontierText() const;
};

/// Visits are counted from 0. Under a queue, "after" is when the node's successors have been added, or
/// at `latest` if that comes first.
VisitRow visitRow(const Run &run, std::uint64_t visit, std::size_t listed = QueueIndex::headSize,
                  StepIndex latest = never);

/// The same for JSON and CSV, with a decimal point in every language.
VisitRow plainVisitRow(const Run &run, std::uint64_t visit);

} // namespace lab
