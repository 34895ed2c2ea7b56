// What a game's screen gains when its other players are on other devices: sending a turn, the
// rematch, and a dialog that says how things stand and lets the player resign.
#pragma once

#include <optional>
#include <string>

#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class FriendControls : Part {
 public:
  using Part::Part;

  // Whether turns come and go by themselves, so that there is nothing to press between them.
  bool is_live(const Match& match) const;
  // What takes the place of a game's main button while a friend has to move.
  std::optional<Button> main_button(const app::GameSession& session) const;
  void press_main(const Match& match);
  void copy_link(const Match& match);
  void end_buttons(Rect row, const Match& match);

  void open() { open_ = true; }
  void close() { open_ = asking_to_resign_ = false; }
  // Draws nothing while it is closed.
  void draw_dialog(const Match& match);

 private:
  void content(Rect& room, const Match& match);
  void send(const Match& match);

  bool open_ = false;
  bool asking_to_resign_ = false;
  std::string pasted_;
  Flow flow_;
};

}  // namespace chance::ui
