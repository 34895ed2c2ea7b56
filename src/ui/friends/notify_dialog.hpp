// Where a player chooses to hear of their turn in a live game: from this browser, or on a phone.
#pragma once

#include <string>

#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class NotifyDialog : Part {
 public:
  using Part::Part;

  // Cuts its button from the top of `room`, if the party is live. Returns whether it was pressed.
  bool offer(Rect& room, const app::Membership& ours);
  // Draws nothing while it is closed.
  void draw(std::string_view id);
  void close() { open_ = false; }

 private:
  void browser_choice(Rect& room);
  void phone_choice(Rect& room, const app::Membership& ours);

  bool open_ = false;
  Flow flow_;
};

}  // namespace chance::ui
