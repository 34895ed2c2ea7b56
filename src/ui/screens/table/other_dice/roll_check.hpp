// Check the dice, for the table's rolls. They never end, so the player says when the seed is shown,
// and the rolls after that get a new one.
#pragma once

#include <vector>

#include "play/fairness.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class RollCheck final : Part {
 public:
  using Part::Part;

  void forget() { draws_.clear(); }
  void draw(bool& open);

 private:
  void show_promise(Rect& room);
  void show_proof(Rect& room, const app::TableDice::Series& series);

  Flow flow_;
  std::vector<Draw> draws_;
  int shown_ = 0;
};

}  // namespace chance::ui
