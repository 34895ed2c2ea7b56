// What a game's screen gains when its other players are on other devices: sending a turn, the
// rematch, and a dialog that says how things stand and holds the rarer choices.
#pragma once

#include <optional>
#include <string>

#include "ui/friends/notify_dialog.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/record/dice_check_dialog.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class FriendControls : Part {
 public:
  using Part::Part;

  // Whether turns are coming and going by themselves, so that there is nothing to press.
  bool is_flowing(const Match& match) const;
  // What takes the place of a game's main button while a friend has to move.
  std::optional<Button> main_button(const app::GameSession& session) const;
  // When the friend was last heard from, once the wait has grown long; otherwise empty.
  std::string long_wait(const app::GameSession& session) const;
  void press_main(const Match& match);
  void copy_link(const Match& match);
  void end_buttons(Rect row, const Match& match);

  void open() { open_ = true; }
  void close() {
    open_ = moving_ = asking_to_resign_ = asking_to_remove_ = false;
    dice_check_.close();
    notify_.close();
  }
  // Draws nothing while it is closed.
  void draw_dialog(const Match& match);

 private:
  void content(Rect& room, const Match& match);
  void choices(Rect& room, const Match& match, const app::Membership& ours);
  void moving(Rect& room, const std::string& id);
  void send(const Match& match);

  bool open_ = false;
  bool moving_ = false;
  bool asking_to_resign_ = false;
  bool asking_to_remove_ = false;
  app::Member guest_;  // whom that question is about
  DiceCheckDialog dice_check_{ui(), app()};
  QrCode qr_;
  std::string pasted_;
  Flow flow_;
  NotifyDialog notify_{ui(), app()};
};

}  // namespace chance::ui
