// What a game shows of rules that are more than a few choices. The options that it is given have
// been checked.
#pragma once

#include <string>
#include <vector>

#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

class HouseRulesView {
 public:
  virtual ~HouseRulesView() = default;

  // "Standard · To 10,000".
  virtual std::string brief(const std::vector<Option>& options) const = 0;
  // All of them, to be read. It cuts its room from the top of `room`.
  virtual void explain(Rect& room, const std::vector<Option>& options) const = 0;
  // The dialog that changes them.
  virtual LineupForm::Further editor(const app::Lineup& lineup) = 0;
};

}  // namespace chance::ui
