// One id is one game. This is the one rule for when two copies of it meet, whether the other comes
// from a file, from the history or from another tab.
#pragma once

#include <optional>

#include "core/match.hpp"

namespace chance::app {

// Whether the record's moves begin with all of `earlier`'s, from the same start.
bool continues(const Record& record, const Record& earlier);

// The game that both are copies of, whichever way round they are given. It has the names of the
// later revision, and the moves of the copy that has come further; where they disagree, those of
// the later revision. A score pad has what was written on either, whoever joined either, and the
// options of the later revision.
//
// Gives nothing if each has been played on in a way of its own, which makes them two games.
std::optional<Match> merged(const Match& ours, const Match& theirs);

}  // namespace chance::app
