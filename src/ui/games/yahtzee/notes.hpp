// What the Yahtzee screen says beside the dice: whose turn it is, and the latest turns.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/yahtzee/yahtzee_story.hpp"
#include "ui/coach/advice.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Remark {
  std::string text = {};
  Colour colour = colour::text_muted;
  bool may_shorten = false;               // it holds a name, or other text of any length
  std::optional<AdviceText> advice = {};  // in place of all that
};

// Whose turn and which round it is. Returns the room under that.
Rect turn_heading(Ui& ui, Rect area, const Match& match, bool large);

// In smaller type if it is long.
void remark(Ui& ui, Rect area, const Remark& remark, bool large);

// The heading and a remark under it, or advice or a long remark in the room of both. Returns
// whether the player asks for the rest of the advice.
bool turn_status(Ui& ui, Rect status, const Match& match, const Remark& said, bool large);

// The picture of a turn: who, the dice, the box and the points.
void draw_scored_turn(Ui& ui, Rect row, const Match& match, const app::ScoredTurn& turn);

// As many as fit, the newest first.
void latest_turns(Ui& ui, Rect area, const Match& match, std::span<const app::ScoredTurn> turns);

}  // namespace chance::ui
