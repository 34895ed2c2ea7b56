// The ways to pass a game on: a link, a challenge, the daily result and the record's file.
#pragma once

#include <string>

#include "base/message.hpp"
#include "core/match.hpp"
#include "ui/friends/parts.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class ShareDialog : Part {
 public:
  using Part::Part;

  void open() { open_ = true; }
  void close() { open_ = false; }
  // Draws nothing while it is closed.
  void draw(const Match& match);

 private:
  // A kind of link, and the words that go with it.
  struct Offer {
    std::string_view id;
    Message name;
    Message copy;
    Message send;
    Message copied;
  };

  void offer(Rect& room, const Offer& kind, const std::string& link, std::string_view explanation);
  void content(Rect& room, const Match& match);

  bool open_ = false;
  NameField name_;  // for a challenge from "Player 1"
  Flow flow_;
};

}  // namespace chance::ui
