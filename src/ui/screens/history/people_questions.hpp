// What History asks once: whether two names that nearly match are one person, and which player is
// "you".
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/memo.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class PeopleQuestions : Part {
 public:
  using Part::Part;

  void reset() { choosing_ = false; }
  // Cuts the next question, if there is one, from the top of `room`.
  void draw(Rect& room);
  // Cuts a row that says who you are, and lets it be changed. Nothing while there is no choice.
  void draw_you(Rect& room);
  // Call it last, outside any scroll area.
  void draw_dialog();

 private:
  void ask_if_one(Rect& room, const std::string& name, const std::string& other);
  void ask_who(Rect& room);

  Memo<std::optional<std::pair<std::string, std::string>>, app::Listing> near_miss_;
  int answered_ = 0;
  bool choosing_ = false;
  Flow flow_;
  Flow dialog_flow_;
};

}  // namespace chance::ui
