// Where the parts of the Yahtzee screen go. Nothing moves during a game, so a finger can rest over
// Roll.
#pragma once

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct YahtzeeLayout {
  Rect players = {};
  Rect sheet = {};
  Rect turn = {};   // holds the next four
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

}  // namespace chance::ui
