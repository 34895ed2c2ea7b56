// The scorecard of a game in play: the upper section beside the lower one.
#pragma once

#include <optional>

#include "core/match.hpp"
#include "games/yahtzee/rules/box.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct ScoreSheet {
  const Match& match;
  int seat = 0;            // whose card it is; where there is room, the others are beside it
  bool choosable = false;  // the boxes that the dice may go in can be pressed
  float previews = 1;      // their opacity, which grows as the dice come to rest
  std::optional<yahtzee::Box> marked = {};  // just filled, a bot's choice or the coach's
};

// Returns the box that has just been chosen.
std::optional<yahtzee::Box> score_sheet(Ui& ui, Rect area, const ScoreSheet& sheet);

}  // namespace chance::ui
