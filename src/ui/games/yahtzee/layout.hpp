// Where the parts of the Yahtzee screen go. Nothing moves during a game, so a finger can rest over
// Roll.
#pragma once

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct YahtzeeLayout {
  Rect players = {};
  Rect sheet = {};
  Rect turn = {};   // holds the next four; once the game is over, the result
  Rect panel = {};  // the dark ground of the turn
  Rect status = {};
  Rect dice = {};
  Rect actions = {};
  Rect aside = {};     // for the coach and the latest turns; empty where there is no room for it
  bool large = false;  // in larger type

  bool has_aside() const { return aside.height > 0; }
};

YahtzeeLayout playing_layout(const Ui& ui, Rect area);

struct ActionRow {
  Rect main;
  Rect hint;
  Rect undo;
  bool worded = false;  // the small buttons have room for more than an icon
};

ActionRow action_row(Rect area);

// The width of the result, and then its place and the sheet's once its height is known.
float result_width(Rect area);
YahtzeeLayout finished_layout(const Ui& ui, Rect area, float result_height);

}  // namespace chance::ui
