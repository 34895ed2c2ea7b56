// Farkle's house rules, as the chart in the lid of the box. A tap on any figure changes it.
#pragma once

#include <optional>
#include <string>

#include "base/memo.hpp"
#include "games/farkle/rules/house_rules.hpp"
#include "ui/play/number_keys.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

// "Standard · To 10,000", "Own rules · To 5,000".
std::string house_rules_in_brief(const farkle::HouseRules& rules);

class HouseRulesDialog {
 public:
  void open(const farkle::HouseRules& rules);
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  // Closes itself on an answer, which it returns: rules that check_rules() accepts.
  std::optional<farkle::HouseRules> draw(Ui& ui);

 private:
  void draw_presets(Ui& ui, Rect row);
  void draw_aims(Ui& ui, Rect row);
  void draw_keys(Ui& ui, const farkle::RuleInfo& rule);
  // A control for a rule, which opens its keys. Returns the colour of its figure.
  Colour rule_button(Ui& ui, Rect rect, const farkle::RuleInfo& rule);
  // Why the rules make no game; empty if they do.
  const std::string& fault() const;

  bool open_ = false;
  farkle::HouseRules rules_;
  Memo<std::string, farkle::HouseRules> fault_;
  std::optional<farkle::Rule> edited_;
  NumberKeys keys_{"rule-key"};

  Flow flow_;
};

}  // namespace chance::ui
