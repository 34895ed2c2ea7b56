// What Farkle's screen says of a turn.
#pragma once

#include <string>

#include "core/match.hpp"
#include "ui/games/farkle/turn/shown_turn.hpp"
#include "ui/play/board.hpp"

namespace chance::ui {

// What the marked dice score, or why they do not; empty if none is marked.
StatusLine verdict_on_marks(const ShownTurn& turn);

// Whether the turn must go on: to a first bank, or in a last turn past the leader.
bool is_short_of_bank(const farkle::Situation& now);

// For a person whose marked dice score: what a bank would do, or how far off one is.
StatusLine prospect_of_bank(const farkle::Situation& after_keep);

// "Ann banked 450.", for a turn that has ended.
std::string how_turn_ended(const Match& match, const ShownTurn& turn);

// The moves from `first` on, for a screen reader. Of many, only the ends of turns are told.
std::string narrate_farkle(const Match& match, std::size_t first);

}  // namespace chance::ui
