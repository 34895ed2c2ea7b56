// A game's lesser actions, under More.
#pragma once

#include <functional>
#include <span>

#include "core/match.hpp"
#include "ui/art/icons.hpp"
#include "ui/record/dice_check_dialog.hpp"
#include "ui/record/share_dialog.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

// What one game adds to the list.
struct MoreAction {
  const char* id;
  const char* text;
  Icon icon;
  std::function<void()> act;
};

class MoreDialog : Part {
 public:
  using Part::Part;

  void open() { open_ = true; }
  void close();
  // Draws nothing while it is closed.
  void draw(const Match& match, std::span<const MoreAction> own = {});

 private:
  void list(Rect& room, const Match& match, std::span<const MoreAction> own);

  bool open_ = false;
  Flow flow_;
  ShareDialog share_{ui(), app()};
  DiceCheckDialog dice_check_{ui(), app()};
};

}  // namespace chance::ui
