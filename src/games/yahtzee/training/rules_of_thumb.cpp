// Each function says what its rule's words say, and no more.
#include "games/yahtzee/training/rules_of_thumb.hpp"

#include <algorithm>

#include "games/yahtzee/coach/goal.hpp"

namespace chance::yahtzee {
namespace {

Heed heed_if(bool speaks, bool followed) {
  if (!speaks) return Heed::Silent;
  return followed ? Heed::Follows : Heed::Breaks;
}

bool is_box(const Move& move) { return move.kind == Move::Kind::Score; }

// Nothing if the dice may not go there.
std::optional<int> points_in(const Situation& at, Box box) {
  const auto award = preview(at.rules, at.standing, frequencies(at.dice), box);
  return award ? std::optional(award->points) : std::nullopt;
}

bool pays_in(const Situation& at, Box box) { return points_in(at, box) > 0; }

// The upper boxes of the faces that just so many dice show.
BoxSet faces_shown(std::span<const Face> dice, int least, int most) {
  const Frequencies counts = frequencies(dice);
  BoxSet boxes;
  for (const Box box : upper_boxes) {
    if (counts[index_of(box)] >= least && counts[index_of(box)] <= most) boxes = boxes.with(box);
  }
  return boxes;
}

BoxSet pairs_in(std::span<const Face> dice) { return faces_shown(dice, 2, 2); }

bool any_open(const Situation& at, BoxSet boxes) { return !(at.standing.open & boxes).empty(); }

Heed use_every_roll(const Situation& at, const Move& move) {
  const Frequencies dice = frequencies(at.dice);
  const bool whole = is_full_house(dice) || std::max(longest_run(dice), most_alike(dice)) == 5;
  return heed_if(at.rolls_left > 0 && !whole, !is_box(move));
}

Heed take_all_five(const Situation& at, const Move& move) {
  const bool run = longest_run(frequencies(at.dice)) == dice_count &&
                   (pays_in(at, Box::SmallStraight) || pays_in(at, Box::LargeStraight));
  return heed_if(at.rolls_left > 0 && (run || pays_in(at, variant_of(at.rules).five_alike)),
                 is_box(move));
}

Heed save_chance(const Situation& at, const Move& move) {
  const Box chance = variant_of(at.rules).catch_all;
  const std::optional<int> points = points_in(at, chance);
  bool tempts = at.rolls_left == 0 && points && *points < 20;
  for (const Box box : at.standing.open) tempts = tempts && points_in(at, box) <= points;
  return heed_if(tempts, move.box != chance);
}

Heed zero_the_cheapest(const Situation& at, const Move& move) {
  return heed_if(at.rolls_left == 0 && writes_zero(at, move),
                 move.box == Box::Ones || move.box == variant_of(at.rules).five_alike);
}

Heed zero_no_high_face(const Situation& at, const Move& move) {
  return heed_if(
      at.rolls_left == 0 && writes_zero(at, move) && bonus_at_stake(at.rules, at.standing),
      !is_upper(move.box) || move.box < Box::Threes);
}

Heed feed_the_bonus(const Situation& at, const Move& move) {
  const BoxSet own = faces_shown(at.dice, 3, 4);
  return heed_if(at.rolls_left == 0 && any_open(at, own) && pairs_in(at.dice).empty() &&
                     bonus_at_stake(at.rules, at.standing),
                 own.contains(move.box));
}

Heed fill_the_pattern(const Situation& at, const Move& move) {
  return heed_if(at.rolls_left == 0,
                 is_pattern(variant_of(at.rules), move.box) && pays_in(at, move.box));
}

// Scoring them as a straight is keeping them too.
bool keeps_four_in_a_row(const Move& move) {
  return is_box(move) ? straights.contains(move.box) : longest_run(frequencies(move.faces())) == 4;
}

bool has_open_ended_draw(const Situation& at) {
  constexpr BoxSet middle = upper_boxes.without(Box::Ones).without(Box::Sixes);
  return at.rolls_left > 0 && faces_shown(at.dice, 1, 2) == middle;
}

Heed keep_the_middle(const Situation& at, const Move& move) {
  return heed_if(has_open_ended_draw(at) && any_open(at, straights), keeps_four_in_a_row(move));
}

Heed keep_the_middle_for_both(const Situation& at, const Move& move) {
  return heed_if(
      has_open_ended_draw(at) && at.rolls_left == 1 && (straights - at.standing.open).empty(),
      keeps_four_in_a_row(move));
}

Heed keep_the_pair(const Situation& at, const Move& move) {
  const bool draws = move.count >= 3 && most_alike(frequencies(move.faces())) == 1;
  return heed_if(at.rolls_left > 0 && longest_run(frequencies(at.dice)) == 3 &&
                     any_open(at, pairs_in(at.dice)) && any_open(at, straights),
                 !draws);
}

Heed drop_a_pair(const Situation& at, const Move& move) {
  return heed_if(at.rolls_left == 2 && at.standing.open.contains(Box::FullHouse),
                 pairs_in(move.faces()).size() < 2);
}

Heed keep_no_odd_die(const Situation& at, const Move& move) {
  const BoxSet collected = faces_shown(move.faces(), 2, 4);
  return heed_if(collected.size() == 1 && any_open(at, collected),
                 faces_shown(move.faces(), 1, 1).empty());
}

Heed keep_all_alike(const Situation& at, const Move& move) {
  return heed_if(!is_box(move) && any_open(at, faces_shown(at.dice, 3, 4)),
                 most_alike(frequencies(move.faces())) == most_alike(frequencies(at.dice)));
}

Heed collect_the_open_pair(const Situation& at, const Move& move) {
  const BoxSet pairs = pairs_in(at.dice);
  const BoxSet kept = faces_shown(move.faces(), 1, 4);
  return heed_if(pairs.size() == 2 && (pairs & at.standing.open).size() == 1 && kept.size() == 1,
                 any_open(at, kept & pairs));
}

// `yahtzee --skill` among the benchmarks measures the shares, and a test keeps them true.
constexpr auto thumb_rules = std::to_array<RuleOfThumb>({
    {Habit::StopsEarly,
     msg("Use all three rolls, unless you have a full house, five in a row or five alike."),
     use_every_roll,
     {99, 99, 99, 99}},
    {Habit::RollsOn,
     msg("Score five in a row or five alike at once, if its box is open."),
     take_all_five,
     {98, 98, 99, 96}},
    {Habit::SpendsChance,
     // Translators: {box} is Chance or Choice, which takes any roll.
     msg("Do not spend {box} on less than 20, even when it pays most."),
     save_chance,
     {95, 96, 99, 97}},
    {Habit::WrongZero,
     msg("If you take a zero, take it in Ones or in the box for five alike."),
     zero_the_cheapest,
     {96, 96, 35, 94}},
    {Habit::WrongZero,
     msg("While the upper bonus is in reach, take no zero in Threes to Sixes."),
     zero_no_high_face,
     {99, 99, 99, 99}},
    {Habit::NeglectsBonus,
     msg("While the upper bonus is in reach, put three or four alike in their upper box, unless "
         "they make a full house."),
     feed_the_bonus,
     {94, 94, 90, 98}},
    {Habit::WrongBox,
     msg("If your last roll makes a straight, a full house or five alike, fill that box."),
     fill_the_pattern,
     {99, 99, 84, 92}},
    {Habit::MissesStraight,
     msg("Keep 2 3 4 5 while a straight is open."),
     keep_the_middle,
     {91, 90, 49, 89}},
    {Habit::MissesStraight,
     msg("With one roll left and both straights open, keep 2 3 4 5."),
     keep_the_middle_for_both,
     {99, 99, 79, 99}},
    {Habit::ChasesStraight,
     msg("Do not give up a pair for three in a row, if the pair’s upper box is open."),
     keep_the_pair,
     {86, 85, 99, 91}},
    {Habit::KeepsTwoPairs,
     msg("With two rolls left, do not keep two pairs for a full house."),
     drop_a_pair,
     {95, 94, 92, 91}},
    {Habit::KeepsTooMany,
     msg("When you collect a face for its upper box, keep no odd die with it."),
     keep_no_odd_die,
     {99, 99, 99, 99}},
    {Habit::KeepsTooFew,
     msg("Do not split three or four alike while their upper box is open."),
     keep_all_alike,
     {99, 99, 99, 99}},
    {Habit::WrongDice,
     msg("Of two pairs, collect the one whose upper box is open."),
     collect_the_open_pair,
     {93, 93, 95, 94}},
});

}  // namespace

std::string RuleOfThumb::text(const Variant& variant) const {
  return habit == Habit::SpendsChance ? words(variant.box_name(variant.catch_all)) : words.text();
}

bool RuleOfThumb::has_a_say(const Situation& situation, std::span<const RankedMove> ranking) const {
  const auto any_move = [&](Heed wanted) {
    return std::ranges::any_of(
        ranking, [&](const RankedMove& ranked) { return heed(situation, ranked.move) == wanted; });
  };
  return heed(situation, ranking.front().move) != Heed::Silent && any_move(Heed::Follows) &&
         any_move(Heed::Breaks);
}

std::span<const RuleOfThumb> rules_of_thumb() { return thumb_rules; }

const RuleOfThumb* rule_against(Habit habit, RuleSet rules) {
  for (const RuleOfThumb& rule : thumb_rules) {
    const bool holds = rule.percent_right[place_of_name(rules)] >= RuleOfThumb::least_percent;
    if (rule.habit == habit && holds) return &rule;
  }
  return nullptr;
}

}  // namespace chance::yahtzee
