// Every variant, and the ways in which a box can score.
#include "games/yahtzee/rules/variant.hpp"

#include <algorithm>
#include <cassert>

#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

int sum_of_all(const Frequencies& dice) {
  int total = 0;
  int face = 0;
  for (const int count : dice) total += ++face * count;
  return total;
}

template <int Counted>
int sum_of_face(const Frequencies& dice) {
  return Counted * dice[Counted - 1];
}

template <int Alike>
int sum_of_all_if_alike(const Frequencies& dice) {
  return most_alike(dice) >= Alike ? sum_of_all(dice) : 0;
}

// Only the dice of the highest groups count, and each group is of another face.
template <int Alike, int Groups = 1>
int sum_of_groups(const Frequencies& dice) {
  int total = 0;
  int found = 0;
  for (std::size_t face = face_count; face > 0 && found < Groups; --face) {
    if (dice[face - 1] < Alike) continue;
    total += Alike * static_cast<int>(face);
    ++found;
  }
  return found == Groups ? total : 0;
}

template <int Length, int Points>
int any_run(const Frequencies& dice) {
  return longest_run(dice) >= Length ? Points : 0;
}

template <int Lowest>
int sum_of_run_from(const Frequencies& dice) {
  return longest_run(dice) == dice_count && dice[Lowest - 1] > 0 && dice[Lowest + 3] > 0
             ? sum_of_all(dice)
             : 0;
}

int house_for_25(const Frequencies& dice) { return is_full_house(dice) ? 25 : 0; }

int sum_of_house(const Frequencies& dice) { return is_full_house(dice) ? sum_of_all(dice) : 0; }

int all_alike(const Frequencies& dice) {
  return most_alike(dice) == dice_count ? yahtzee_points : 0;
}

constexpr std::array<BoxRule, 13> yahtzee_card = {{
    {Box::Ones, sum_of_face<1>, 2},
    {Box::Twos, sum_of_face<2>, 5},
    {Box::Threes, sum_of_face<3>, 8},
    {Box::Fours, sum_of_face<4>, 10},
    {Box::Fives, sum_of_face<5>, 13},
    {Box::Sixes, sum_of_face<6>, 16},
    {Box::ThreeOfAKind, sum_of_all_if_alike<3>, 19, "Sum of all dice"},
    {Box::FourOfAKind, sum_of_all_if_alike<4>, 12, "Sum of all dice"},
    {Box::FullHouse, house_for_25, 19, "25 points", 25},
    {Box::SmallStraight, any_run<4, 30>, 27, "30 points", 30},
    {Box::LargeStraight, any_run<5, 40>, 28, "40 points", 40},
    {Box::Yahtzee, all_alike, 12, "50 points"},
    {Box::Chance, sum_of_all, 21, "Sum of all dice"},
}};

constexpr std::array<BoxRule, 15> yatzy_card = {{
    {Box::Ones, sum_of_face<1>, 2},
    {Box::Twos, sum_of_face<2>, 5},
    {Box::Threes, sum_of_face<3>, 8},
    {Box::Fours, sum_of_face<4>, 10},
    {Box::Fives, sum_of_face<5>, 13},
    {Box::Sixes, sum_of_face<6>, 16},
    {Box::OnePair, sum_of_groups<2>, 10, "Sum of the pair"},
    {Box::TwoPairs, sum_of_groups<2, 2>, 17, "Sum of the pairs"},
    {Box::ThreeOfAKind, sum_of_groups<3>, 13, "Sum of the three"},
    {Box::FourOfAKind, sum_of_groups<4>, 11, "Sum of the four"},
    {Box::SmallStraight, sum_of_run_from<1>, 7, "1 to 5: 15 points"},
    {Box::LargeStraight, sum_of_run_from<2>, 11, "2 to 6: 20 points"},
    {Box::FullHouse, sum_of_house, 18, "Sum of all dice"},
    {Box::Chance, sum_of_all, 21, "Sum of all dice"},
    {Box::Yatzy, all_alike, 12, "50 points"},
}};

constexpr Variant yahtzee_with(RuleSet rules, int extra_bonus, Joker joker, std::string_view title,
                               std::string_view explanation) {
  return {.game = "yahtzee",
          .id = rule_set_ids[static_cast<std::size_t>(rules)],
          .title = title,
          .explanation = explanation,
          .card = yahtzee_card,
          .upper_bonus = 35,
          .extra_bonus = extra_bonus,
          .joker = joker};
}

}  // namespace

constexpr std::array<Variant, variant_count> variants = {
    yahtzee_with(RuleSet::Forced, 100, Joker::Forced, "Official",
                 "Another five alike earns 100 and must go in its upper box; if that is filled, "
                 "it counts as any lower box."),
    yahtzee_with(RuleSet::Free, 100, Joker::Free, "Free joker",
                 "Another five alike earns 100 and may go anywhere; if its upper box is filled, "
                 "it counts as any lower box."),
    yahtzee_with(RuleSet::Bonus, 100, Joker::None, "Bonus only",
                 "Another five alike earns 100, but never counts as a full house or a straight."),
    yahtzee_with(RuleSet::None, 0, Joker::None, "No extras",
                 "Another five alike is a roll like any other, with no bonus and no joker."),
    {.game = "yatzy",
     .id = "yatzy",
     .title = "Yatzy",
     .explanation = "The Scandinavian card: fifteen boxes with pairs, a bonus of 50 and no joker.",
     .card = yatzy_card,
     .five_alike = Box::Yatzy,
     .upper_bonus = 50},
};

const BoxRule& Variant::rule(Box box) const {
  assert(boxes.contains(box));
  return *std::ranges::find(card, box, &BoxRule::box);
}

int Variant::score(Box box, const Frequencies& dice, bool as_joker) const {
  const BoxRule& line = rule(box);
  return as_joker && line.as_joker > 0 ? line.as_joker : line.score(dice);
}

Result<Box> Variant::parse_box(std::string_view text) const {
  if (const std::optional<Box> box = find_box(text); box && boxes.contains(*box)) return *box;
  std::vector<std::string> ids;
  ids.reserve(card.size());
  for (const BoxRule& line : card) ids.emplace_back(box_id(line.box));
  return refuse(in_quotes(text), " is not a box. The boxes are: ", join(ids, ", "), ".");
}

Result<RuleSet> parse_rule_set(std::string_view id) {
  const auto found = std::ranges::find(variants, ascii_lower(id), &Variant::id);
  if (found == variants.end()) return refuse(in_quotes(id), " is not a rule set.");
  return static_cast<RuleSet>(found - variants.begin());
}

Result<RuleSet> parse_rule_set(std::string_view game, std::optional<std::string_view> id) {
  std::vector<std::string> games;
  std::vector<std::string> ids;
  for (const Variant& variant : variants) {
    if (games.empty() || games.back() != variant.game) games.emplace_back(variant.game);
    if (variant.game != ascii_lower(game)) continue;
    if (!id || variant.id == ascii_lower(*id)) return parse_rule_set(variant.id);
    ids.emplace_back(variant.id);
  }
  if (ids.empty()) {
    return refuse(in_quotes(game),
                  " is not a game with a scorecard. The choices are: ", join(games, ", "), ".");
  }
  if (ids.size() == 1) return refuse("The game ", ids.front(), " has no choice of rules.");
  return refuse(in_quotes(*id), " is not a rule set. The choices are: ", join(ids, ", "), ".");
}

}  // namespace chance::yahtzee
