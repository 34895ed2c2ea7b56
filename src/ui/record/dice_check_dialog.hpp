// "Check the dice": the seed's fingerprint during a game; afterwards the seed, every outcome
// checked against it, and the command that checks one without this product.
#pragma once

#include <optional>
#include <vector>

#include "base/memo.hpp"
#include "play/fairness.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class DiceCheckDialog : Part {
 public:
  using Part::Part;

  void open();
  void close() { open_ = false; }
  // Draws nothing while it is closed.
  void draw(const Match& match);

 private:
  void show_promise(Rect& room, const Record& record, const Seed& seed);
  void show_proof(Rect& room, const Match& match, const Seed& seed);

  bool open_ = false;
  Flow flow_;

  Memo<std::vector<Draw>, Record> draws_;
  std::optional<int> shown_;  // at first, the first that is unfair
};

}  // namespace chance::ui
