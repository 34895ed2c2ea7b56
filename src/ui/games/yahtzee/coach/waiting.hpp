// Waiting for Yahtzee to be solved.
#pragma once

#include "games/yahtzee/entry.hpp"
#include "ui/play/waiting.hpp"

namespace chance::ui {

// The table if it is solved. Until then, draws the wait in `area`.
inline const yahtzee::Table* await_table(Ui& ui, Rect area, Resources& resources,
                                         yahtzee::RuleSet rules) {
  const yahtzee::Table* const table = load_table(resources, rules);
  if (table == nullptr) full_wait(ui, area, resources, solved_table(rules));
  return table;
}

}  // namespace chance::ui
