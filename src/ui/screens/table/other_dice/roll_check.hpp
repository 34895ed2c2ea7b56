// Check the dice, for the table's rolls. They never end, so the player says when the seed is shown,
// and the rolls after that get a new one.
#pragma once

#include <string>
#include <vector>

#include "base/memo.hpp"
#include "play/fairness.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class RollCheck final : Part {
 public:
  using Part::Part;

  void draw(bool& open);

 private:
  void show_promise(Rect& room);
  void show_proof(Rect& room, const app::TableDice::Series& series);

  Flow flow_;
  Memo<std::vector<Draw>, std::string, int, std::size_t> draws_;
  std::size_t count_ = 0;
  int shown_ = 0;
};

}  // namespace chance::ui
