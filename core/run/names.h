#pragma once

#include "core/run/run.h"

#include <QStringList>

// What nodes and moves are called. Most puzzles call them after their state; one whose states have no
// short names calls a node after the moves that lead to it.
namespace lab {

/// The places on the way from the root to a node, without the root's own.
std::vector<Place> lineTo(const Timeline &timeline, NodeId node);

QString nodeName(const Run &run, NodeId node);

/// The name of the move from a node to a successor.
QString lastMoveName(const Run &run, NodeId parent, Place place);

/// The name of a successor, which need not have become a node.
QString successorName(const Run &run, NodeId parent, Place place);

/// The name of what a step is about: its node, or the successor that it prunes.
QString subjectName(const Run &run, const Step &step);

/// One move of a solution, counted from 0.
QString moveName(const Setup &setup, std::span<const Place> moves, std::size_t move);

} // namespace lab
