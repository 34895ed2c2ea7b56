// Bonuses, jokers and the standings that can arise.
#include "games/yahtzee/rules/scoring.hpp"

#include <bitset>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

// The upper box of an extra Yahtzee's face; nothing for any other roll.
std::optional<Box> own_box_of_extra_yahtzee(BoxSet open, const Frequencies& dice) {
  if (open.contains(Box::Yahtzee)) return std::nullopt;
  for (const Box box : upper_boxes) {
    if (dice[index_of(box)] == dice_count) return box;
  }
  return std::nullopt;
}

std::string explain_placing(Joker joker, const Standing& standing, Box own) {
  const BoxSet open = standing.open;
  const std::string_view name = box_name(own);
  if (joker == Joker::None) return "These rules have no joker.";
  if (joker == Joker::Earned) {
    return standing.yahtzee_scored ? "It takes the highest score of any open box."
                                   : "The Yahtzee box holds 0, so it is an ordinary roll.";
  }
  if (open.contains(own)) {
    if (joker == Joker::Forced) return concat("It must go in ", name, ", which is still open.");
    return concat("It may go in any open box, but is no joker while ", name, " is open.");
  }
  if (joker == Joker::Free) return "It is a joker, and may go in any open box.";
  if ((open - upper_boxes).empty()) {
    return concat(name, " and the lower boxes are filled, so it must go in an upper box as 0.");
  }
  return concat(name, " is filled, so it is a joker and must go in a lower box.");
}

}  // namespace

bool is_possible_upper(BoxSet open, int total) {
  std::bitset<most_upper + 1> totals(1);
  for (const Box box : upper_boxes - open) {
    for (int die = 0; die < dice_count; ++die) totals |= totals << face_of(box);
  }
  return total >= 0 && total <= most_upper && totals[static_cast<std::size_t>(total)];
}

int most_upper_to_come(BoxSet open) {
  int most = 0;
  for (const Box box : open& upper_boxes) most += dice_count * face_of(box);
  return most;
}

Status check_standing(RuleSet rules, const Standing& standing) {
  const BoxSet used = standing.yahtzee_scored ? standing.open.with(Box::Yahtzee) : standing.open;
  if (const BoxSet strange = used - variant_of(rules).boxes; !strange.empty()) {
    return Error{concat("This card has no ", box_name(*strange), " box.")};
  }
  if (standing.yahtzee_scored && standing.open.contains(Box::Yahtzee)) {
    return refuse("The Yahtzee box cannot hold 50 while it is open.");
  }
  if (is_possible_upper(standing.open, standing.upper)) return {};

  std::vector<std::string> filled;
  for (const Box box : upper_boxes - standing.open) filled.emplace_back(box_name(box));
  const std::string claim = concat("The upper total cannot be ", standing.upper);
  const int most = most_upper - most_upper_to_come(standing.open);
  if (standing.upper < 0) return Error{concat(claim, ": it is never below 0.")};
  if (filled.empty()) return Error{concat(claim, ": no upper box is filled.")};
  if (standing.upper > most) {
    return Error{concat(claim, ": ", join(filled, ", "), " can hold at most ", most, ".")};
  }
  return Error{concat(claim, ": no scores in ", join(filled, ", "), " add up to that.")};
}

Placing placing(RuleSet rules, const Standing& standing, const Frequencies& dice) {
  const BoxSet open = standing.open;
  const Joker policy = variant_of(rules).joker;
  const std::optional<Box> own = own_box_of_extra_yahtzee(open, dice);
  if (!own || policy == Joker::None) return {open, false};
  if (policy == Joker::Earned) return {open, standing.yahtzee_scored};
  const bool joker = !open.contains(*own);
  if (policy == Joker::Free) return {open, joker};
  if (!joker) return {BoxSet::of(*own), false};
  const BoxSet lower = open - upper_boxes;
  return {lower.empty() ? open : lower, true};
}

std::optional<Award> preview(RuleSet rules, const Standing& standing, const Frequencies& dice,
                             Box box) {
  const auto [boxes, joker] = placing(rules, standing, dice);
  if (!boxes.contains(box)) return std::nullopt;
  const int points = variant_of(rules).score(box, dice, joker);
  return Award{points, standing.upper_bonus_for(rules, box, points),
               most_alike(dice) == dice_count ? standing.yahtzee_bonus(rules) : 0};
}

std::string explain_extra_yahtzee(RuleSet rules, const Standing& standing,
                                  const Frequencies& dice) {
  const std::optional<Box> own = own_box_of_extra_yahtzee(standing.open, dice);
  if (!own || !variant_of(rules).has_extra_yahtzees()) return {};
  const int bonus = standing.yahtzee_bonus(rules);
  return concat(bonus > 0 ? concat("Extra Yahtzee: +", bonus, ". ") : "Extra Yahtzee, no bonus. ",
                explain_placing(variant_of(rules).joker, standing, *own));
}

}  // namespace chance::yahtzee
