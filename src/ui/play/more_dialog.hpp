// A game's lesser actions, under More.
#pragma once

#include "core/match.hpp"
#include "ui/record/dice_check_dialog.hpp"
#include "ui/record/share_dialog.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class MoreDialog {
 public:
  MoreDialog(Ui& ui, app::App& app) : ui_(ui), app_(app), share_(ui, app), dice_check_(ui, app) {}

  void open() { open_ = true; }
  void close();
  // Draws nothing while it is closed.
  void draw(const Match& match);

 private:
  void list(Rect& room, const Match& match);

  Ui& ui_;
  app::App& app_;
  bool open_ = false;
  Flow flow_;
  ShareDialog share_;
  DiceCheckDialog dice_check_;
};

}  // namespace chance::ui
