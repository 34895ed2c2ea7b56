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

std::string explain_placing(const Variant& variant, const Standing& standing, Box own) {
  const BoxSet open = standing.open;
  const Joker joker = variant.joker;
  const Message name = variant.box_name(own);
  if (joker == Joker::None) return tr("These rules have no joker.");
  if (joker == Joker::Earned) {
    // Translators: "It" is a roll of five alike, here and in the sentences on jokers.
    if (standing.yahtzee_scored) return tr("It takes the highest score of any open box.");
    return tr("The {box} box holds 0, so it is an ordinary roll.", variant.name);
  }
  if (open.contains(own)) {
    if (joker == Joker::Forced) return tr("It must go in {box}, which is still open.", name);
    return tr("It may go in any open box, but is no joker while {box} is open.", name);
  }
  if (joker == Joker::Free) return tr("It is a joker, and may go in any open box.");
  if ((open - upper_boxes).empty()) {
    return tr("{box} and the lower boxes are filled, so it must go in an upper box as 0.", name);
  }
  return tr("{box} is filled, so it is a joker and must go in a lower box.", name);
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
  const Variant& variant = variant_of(rules);
  const BoxSet used = standing.yahtzee_scored ? standing.open.with(Box::Yahtzee) : standing.open;
  if (const BoxSet strange = used - variant.boxes; !strange.empty()) {
    return refuse("This card has no {box} box.", variant.box_name(*strange));
  }
  if (standing.yahtzee_scored && standing.open.contains(Box::Yahtzee)) {
    return refuse("The {box} box cannot hold 50 while it is open.", variant.name);
  }
  if (is_possible_upper(standing.open, standing.upper)) return {};

  std::vector<std::string> filled;
  for (const Box box : upper_boxes - standing.open) filled.emplace_back(variant.box_name(box));
  const int total = standing.upper;
  const int most = most_upper - most_upper_to_come(standing.open);
  if (total < 0) return refuse("The upper total cannot be {total}: it is never below 0.", total);
  if (filled.empty())
    return refuse("The upper total cannot be {total}: no upper box is filled.", total);
  if (total > most) {
    return refuse("The upper total cannot be {total}: {boxes} can hold at most {most}.", total,
                  join(filled, ", "), most);
  }
  return refuse("The upper total cannot be {total}: no scores in {boxes} add up to that.", total,
                join(filled, ", "));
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
  const Variant& variant = variant_of(rules);
  if (!own || !variant.has_extra_yahtzees()) return {};
  const int bonus = standing.yahtzee_bonus(rules);
  // Translators: {box} is Yahtzee or Kniffel, rolled once more.
  const std::string earned = bonus > 0 ? tr("Extra {box}: +{bonus}.", variant.name, bonus)
                                       : tr("Extra {box}, no bonus.", variant.name);
  return concat(earned, ' ', explain_placing(variant, standing, *own));
}

}  // namespace chance::yahtzee
