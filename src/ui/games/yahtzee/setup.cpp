// The rules of Yahtzee and Yatzy in brief, and their part of the New game dialog.
#include "ui/games/yahtzee/setup.hpp"

#include "base/text.hpp"

namespace chance::ui {
namespace {

// What all the variants share, around what one says of its lower boxes.
std::string help_around(std::string_view boxes, yahtzee::RuleSet rules, std::string_view lower) {
  return concat(
      "Roll up to three times a turn, and tap the dice that you want to keep. Then put the dice in "
      "one of your ",
      boxes,
      " boxes. Each box is used once, even if it scores 0, and the highest "
      "total wins.\n"
      "Ones to Sixes score the dice of that face. Make 63 there, three of each, for a bonus of ",
      variant_of(rules).upper_bonus, ".\n", lower,
      "\nUndo is free until the next roll. A hint, or an undo after that, marks the game as "
      "assisted.\n"
      "Keys: R rolls, 1 to 5 keep a die, the arrows choose a box and Enter scores it. With real "
      "dice, 1 to 6 enter them and Backspace takes one back.");
}

}  // namespace

std::string_view yahtzee_help() {
  static const std::string text = help_around(
      "thirteen", yahtzee::RuleSet::Forced,
      "Three of a Kind, Four of a Kind and Chance score all five dice. A Full House (three and "
      "two alike) is 25, a Small Straight (four in a row) 30, a Large Straight (five) 40 and a "
      "Yahtzee (five alike) 50.\n"
      "Another Yahtzee earns 100 if your Yahtzee box holds 50. By the official rules it must go "
      "in its own upper box; if that is filled, it is a joker and scores in full in any lower "
      "box.");
  return text;
}

std::string_view yatzy_help() {
  static const std::string text = help_around(
      "fifteen", yahtzee::RuleSet::Yatzy,
      "One Pair, Two Pairs, Three of a Kind and Four of a Kind score only the dice that make them. "
      "The two pairs must be of different faces.\n"
      "A Small Straight is exactly 1 to 5, for 15, and a Large Straight 2 to 6, for 20. A Full "
      "House (three of one face and two of another) and Chance score all five dice. A Yatzy (five "
      "alike) is 50, and a second one earns nothing extra.");
  return text;
}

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
