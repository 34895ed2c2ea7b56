// Where the parts of Farkle's playing screen go.
#pragma once

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct FarkleLayout {
  // `area` is what the heading leaves.
  FarkleLayout(const Ui& ui, Rect area, int seats);

  bool has_aside() const { return aside.height > 0; }

  Rect players;
  int columns = 1;  // of players
  Rect goal;
  Rect aside;  // for the chart of scores or the coach's moves, where there is room

  Rect panel;
  Rect status;  // whose turn it is
  Rect figures;
  Rect dice;
  Rect verdict;     // on the marked dice
  Rect note;        // what to do now, or the hint
  Rect note_panel;  // if it is not on the turn's

  Rect bank;
  Rect roll;
  Rect hint;
  Rect undo;
};

}  // namespace chance::ui
