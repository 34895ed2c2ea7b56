// The house rules that the host has chosen, for whoever is invited to read.
#pragma once

#include <memory>
#include <vector>

#include "app/friends/party.hpp"
#include "ui/play/house_rules_view.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

bool has_house_rules(const app::Party& party);

class PartyRules {
 public:
  // If the game has house rules, cuts a button that sums them up from the top of `room`.
  void offer(Ui& ui, Rect& room, const app::Party& party);
  // Draws nothing while it is closed.
  void draw_dialog(Ui& ui);
  void close() { open_ = false; }

 private:
  std::unique_ptr<HouseRulesView> view_;
  std::vector<Option> options_;
  bool open_ = false;
  Flow flow_;
};

}  // namespace chance::ui
