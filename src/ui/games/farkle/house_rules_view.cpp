// Farkle's house rules, for New game and for a game with friends.
#include "ui/play/house_rules_view.hpp"

#include "base/message.hpp"
#include "ui/games/farkle/house_rules_dialog.hpp"
#include "ui/games/farkle/how_to_play.hpp"
#include "ui/games/farkle/views.hpp"

namespace chance::ui {
namespace {

class FarkleRulesView final : public HouseRulesView {
 public:
  explicit FarkleRulesView(Ui& ui) : ui_(ui) {}

  std::string brief(const std::vector<Option>& options) const override {
    return house_rules_in_brief(rules_in(options));
  }

  void explain(Rect& room, const std::vector<Option>& options) const override {
    explain_house_rules(ui_, room, rules_in(options));
  }

  LineupForm::Further editor(const app::Lineup& lineup) override {
    return {tr("House rules"), brief(lineup.options),
            [this, rules = rules_in(lineup.options)] { dialog_.open(rules); },
            [this](app::Lineup& changed) {
              if (const auto rules = dialog_.draw(ui_)) changed.options = to_options(*rules);
              return dialog_.is_open();
            }};
  }

 private:
  static farkle::HouseRules rules_in(const std::vector<Option>& options) {
    return farkle::house_rules_of({.options = options});
  }

  Ui& ui_;
  HouseRulesDialog dialog_;
};

}  // namespace

std::unique_ptr<HouseRulesView> make_farkle_rules(Ui& ui) {
  return std::make_unique<FarkleRulesView>(ui);
}

}  // namespace chance::ui
