// The part of the New game dialog that is about five dice.
#include "ui/games/yahtzee/setup.hpp"

namespace chance::ui {

LineupForm yahtzee_form(const app::Lineup& lineup, const yahtzee::Variant& variant) {
  LineupForm form{.offers_real_dice = true};
  if (lineup.real_dice) {
    form.questions.push_back(
        {"rolls",
         "Dice to enter",
         {{"final", "Final five", "The quickest: five dice and a box each turn. For people only."},
          {"all", "Every roll", "Allows the review afterwards, and bots, for whom you roll."}}});
  }
  if (!variant.has_extra_yahtzees()) return form;
  form.questions.push_back(
      {"rules",
       "An extra Yahtzee",
       {{"forced", "Official rules", "It must go in its own upper box if that is open."},
        {"free", "Free joker", "It may go in any open box."}}});
  return form;
}

void reconcile_yahtzee(const GameInfo& game, const app::Lineup& before, app::Lineup& after) {
  app::Lineup earlier = before;
  const bool was_final = before.real_dice && option_of(earlier, "rolls") == "final";
  std::string& rolls = option_of(after, "rolls");
  if (!after.real_dice || !before.real_dice) rolls = after.real_dice ? "final" : "all";
  if (rolls != "final") return;
  if (!was_final) replace_bots(game, after);
  for (const Player& player : after.players) {
    if (!player.is_person()) rolls = "all";
  }
}

}  // namespace chance::ui
