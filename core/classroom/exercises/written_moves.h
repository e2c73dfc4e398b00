#pragma once

#include "core/classroom/exercises/node_keys.h"

#include <QRegularExpression>

namespace lab::exercises {

/// Reads the moves of a game or a path puzzle, by matching them against the names of the legal ones.
class MoveReader {
public:
    explicit MoveReader(NodeKeys &keys);

    /// A list of nodes, each written as the moves that lead to it. The run settles where a move belongs if no
    /// line leads up to it.
    WrittenVisits visits(const Run &run, const QString &text) const;
    /// Moves played one after another from the start: a visit for each, up to the first that cannot be
    /// played.
    WrittenVisits path(const QString &text) const;
    /// One more move. The side says whether a path's moves are followed backwards.
    WrittenVisit after(const NodeKey &from, const QString &word, Side side = Side::Forward) const;

private:
    struct NamedMove {
        QString name;
        NodeKey to;
    };

    /// One item: the end at which it begins, and the names of its moves.
    struct Line {
        Side side = Side::Forward;
        Result<QStringList> words;
    };

    NodeKey endOf(Side side) const;
    std::vector<NamedMove> legalMoves(const NodeKey &from, Side side) const;
    void learnNames();
    QStringList movesIn(const QString &item) const;
    Line lineIn(const QString &item) const;
    WrittenVisit read(const Line &line) const;
    WrittenVisit readAlone(const QString &word, const std::optional<NodeKey> &parent, NodeKey previous) const;

    NodeKeys &keys_;
    Notation notation_;
    /// Of the moves near the start. They tell an illegal move from a word that is none, and part "RDL".
    QStringList names_;
    QRegularExpression anyName_;
    QRegularExpression word_;
};

} // namespace lab::exercises
