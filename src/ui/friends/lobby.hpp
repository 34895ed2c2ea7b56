// The wait for a table to fill: its link, who has a seat, and the ways to leave or to free one.
#pragma once

#include <string>

#include "ui/friends/notify_dialog.hpp"
#include "ui/friends/party_rules.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class Lobby : Part {
 public:
  using Part::Part;

  // Each of these cuts its room from the top of `room`.
  void draw_code(Rect& room, const app::Membership& ours);
  void draw(Rect& room, const app::Membership& ours, PartyRules& rules, std::string& pasted);

  // Draws nothing while they are closed.
  void draw_dialogs(const std::string& id);
  void close();

 private:
  void draw_buttons(Rect row, const std::string& id);

  bool asking_to_leave_ = false;
  QrCode qr_;
  NotifyDialog notify_{ui(), app()};
};

}  // namespace chance::ui
