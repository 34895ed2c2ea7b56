// The part of the New game dialog that is about five dice.
#include "ui/games/yahtzee/setup.hpp"

#include <utility>

#include "base/message.hpp"
#include "games/yahtzee/variants/list.hpp"

namespace chance::ui {
namespace {

using yahtzee::Variant;

void choose_dice_game(app::Lineup& lineup, std::string_view id) {
  const Variant& variant = variant_of(*yahtzee::parse_rule_set(id));
  lineup.game = variant.game;
  choose_rules(lineup, variant);
}

// Asks first for the name of the game and then, if several variants go by it, for which of those.
LineupForm variant_form(const Variant* chosen, bool on_pad) {
  LineupForm::GameQuestion game{
      {"game", on_pad ? tr_in("scorecard", "Card") : tr("Game"), {}}, {}, choose_dice_game};
  LineupForm::Question rules{"rules", tr("An extra Yahtzee"), {}};
  std::vector<LineupForm::Choice>& names = game.question.choices;
  for (Message latest; const Variant& variant : yahtzee::variants) {
    if (std::exchange(latest, variant.name) != variant.name) {
      names.push_back({variant.id, variant.name, variant.explanation});
    } else {
      names.back().explanation = {};
    }
    if (chosen == nullptr || variant.name != chosen->name) continue;
    game.chosen = names.back().value;
    if (variant.house_rule && !on_pad) continue;
    rules.choices.push_back(
        {variant.id, on_pad ? variant.short_title : variant.title, variant.explanation});
  }
  LineupForm form{.game = game};
  if (rules.choices.size() > 1) form.questions.push_back(rules);
  return form;
}

// Real dice start as the quickest way to keep score, among people. A bot needs to be told every
// roll.
void reconcile_rolls(const app::Lineup& before, app::Lineup& after) {
  app::Lineup earlier = before;
  const bool was_final = before.real_dice && option_of(earlier, "rolls") == "final";
  std::string& rolls = option_of(after, "rolls");
  if (!after.real_dice || !before.real_dice) rolls = after.real_dice ? "final" : "all";
  if (rolls != "final") return;
  if (!was_final) replace_bots(after);
  for (const Player& player : after.players) {
    if (!player.is_person()) rolls = "all";
  }
}

}  // namespace

yahtzee::RuleSet rules_in(app::Lineup lineup) {
  const std::string rules = option_of(lineup, "rules");
  const auto chosen = yahtzee::parse_rule_set(lineup.game, rules);
  return chosen ? *chosen : yahtzee::usual_rules(lineup.game);
}

LineupForm yahtzee_form(const app::Lineup& lineup) {
  LineupForm form = variant_form(&variant_of(rules_in(lineup)), false);
  form.offers_real_dice = true;
  form.reconcile = reconcile_rolls;
  if (!lineup.real_dice) return form;
  form.questions.insert(form.questions.begin(),
                        {"rolls",
                         tr("Dice to enter"),
                         {{"final", tr("Final five"),
                           tr("The quickest: five dice and a box each turn. For people only.")},
                          {"all", tr("Every roll"),
                           tr("Allows the review afterwards, and bots, for whom you roll.")}}});
  return form;
}

LineupForm card_form(const Variant* chosen) { return variant_form(chosen, true); }

void choose_rules(app::Lineup& lineup, const Variant& variant) {
  std::erase_if(lineup.options, [](const Option& option) { return option.name == "rules"; });
  if (variant.id != variant.game) option_of(lineup, "rules") = variant.id;
}

}  // namespace chance::ui
