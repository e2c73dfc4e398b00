#pragma once

#include "core/classroom/exercises/node_keys.h"

namespace lab::exercises {

/// A list of nodes by name. Where states cannot be listed, those are known that lie near the start or one of
/// `landmarks`, or that the list itself leads to.
WrittenVisits readNames(NodeKeys &keys, const QString &text, const std::vector<StateId> &landmarks = {});

/// "start", "root" and the like, in either language.
bool isWordForRoot(const QString &word);
bool isWordForGoal(const QString &word);

} // namespace lab::exercises
