// The exact odds of the roll that lies on the table, and the words for them.
#pragma once

#include <optional>
#include <string>

#include "games/dice/distribution.hpp"
#include "ui/screen.hpp"
#include "ui/screens/table/result_box.hpp"

namespace chance::ui {

class RollLuck final : Part {
 public:
  using Part::Part;

  // Before the first roll it gets the odds of the set, so that they are there in time.
  void follow();
  // Given the dice that were held. Null while a job works them out, or if that has failed.
  const dice::Distribution* odds() const { return odds_ ? &*odds_ : nullptr; }
  // Why there are none.
  std::string_view waiting_text() const;
  RollResult result() const;

 private:
  std::optional<dice::Distribution> odds_;
  Resource wanted_;
  int serial_ = 0;
  bool failed_ = false;
};

}  // namespace chance::ui
