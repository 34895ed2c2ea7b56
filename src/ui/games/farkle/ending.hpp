// The end of a game of Farkle: the winner and every score, how the turns went, and the ways on.
#pragma once

#include <optional>
#include <vector>

#include "base/memo.hpp"
#include "ui/coach/summary.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

class FarkleEnding : Part {
 public:
  explicit FarkleEnding(OpenGame& game) : Part(game.ui(), game.app()), game_(game) {}

  // The game has just ended, so the next draw() is a moment.
  void arrive() { fresh_ = true; }
  void reset();
  void draw(Rect area);

 private:
  const Match& match() const { return game_.match(); }
  void draw_turns(Rect area);
  void draw_buttons(Rect area);

  OpenGame& game_;
  bool fresh_ = false;
  std::optional<double> won_at_;
  Memo<std::vector<Term>, Record> turns_;
};

}  // namespace chance::ui
