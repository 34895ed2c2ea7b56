// Waiting for Yahtzee to be solved.
#pragma once

#include "games/yahtzee/entry.hpp"
#include "ui/play/waiting.hpp"

namespace chance::ui {

// The strategy if it is solved. Until then, draws the wait in `area`.
inline const yahtzee::Strategy* await_strategy(Ui& ui, Rect area, Resources& resources,
                                               yahtzee::RuleSet rules) {
  const yahtzee::Strategy* const strategy = load_strategy(resources, rules);
  if (strategy == nullptr) full_wait(ui, area, resources, solved_strategy(rules));
  return strategy;
}

}  // namespace chance::ui
