// Graded decisions, a page at a time.
#pragma once

#include <optional>
#include <span>

#include "games/yahtzee/coach/review.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct DecisionList {
  std::span<const yahtzee::Decision> decisions;
  std::span<const std::size_t> shown;  // which of them, in order
  bool for_retry = false;              // says nothing that would give the best move away
};

// Returns the place in `shown` of the decision that has just been pressed.
std::optional<std::size_t> decision_list(Ui& ui, Rect area, const DecisionList& list, int& page);

// "Round 4, roll 2".
std::string moment_of(const yahtzee::Decision& decision);

}  // namespace chance::ui
