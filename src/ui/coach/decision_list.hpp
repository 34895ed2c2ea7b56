// Graded decisions, a page at a time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/dice/dice.hpp"
#include "play/verdicts.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct GradedDecision {
  int round = 0;
  std::string moment;  // "Round 4, roll 2"
  std::vector<Face> dice;
  std::vector<bool> rerolled;  // for each of those
  std::string aside;           // "luck +3.5"
  std::string played;          // "Keep 6 6"
  Grade grade = Grade::Best;
  bool is_mistake = false;
  std::string cost;          // "−3.8"
  std::string verdict;       // "Small mistake"
  std::string full_verdict;  // the last two, for a screen reader
};

struct DecisionList {
  std::span<const GradedDecision> decisions;
  std::span<const std::size_t> shown;  // which of them, in order
  bool for_retry = false;              // says nothing that would give the best move away
};

// Returns the place in `shown` of the decision that has just been pressed.
std::optional<std::size_t> decision_list(Ui& ui, Rect area, const DecisionList& list, int& page);

}  // namespace chance::ui
