// Listing the goals of a card, and finding the one that a keep serves.
#include "games/yahtzee/coach/goal.hpp"

#include <algorithm>

#include "games/yahtzee/solver/induction.hpp"

namespace chance::yahtzee {
namespace {

DiceTest scores_in(const Variant& variant, BoxSet boxes) {
  return [&variant, boxes](const Frequencies& dice) {
    for (const Box box : boxes) {
      if (variant.score(box, dice) > 0) return true;
    }
    return false;
  };
}

Goal lower_box(const Variant& variant, Box box) {
  return {{Goal::Kind::LowerBox, box}, BoxSet::of(box), scores_in(variant, BoxSet::of(box))};
}

Goal upper_bonus(const Situation& at) {
  const auto earns = [at](const Frequencies& dice) {
    for (const Box box : at.standing.open& upper_boxes) {
      const auto award = preview(at.rules, at.standing, dice, box);
      if (award && award->upper_bonus > 0) return true;
    }
    return false;
  };
  return {{Goal::Kind::UpperBonus}, upper_boxes, earns};
}

Goal several_of(Box upper, int count, BoxSet open) {
  return {{Goal::Kind::Several, upper, count}, open, [=](const Frequencies& dice) {
            return dice[index_of(upper)] >= count;
          }};
}

// Two pairs are kept for a full house and a few alike for their own box, whatever else they bring.
std::optional<Goal> obvious_goal(const Situation& at, const Move& keep) {
  const BoxSet open = at.standing.open;
  const Frequencies kept = frequencies(keep.faces());
  if (std::ranges::count(kept, 2) == 2 && open.contains(Box::FullHouse)) {
    return lower_box(variant_of(at.rules), Box::FullHouse);
  }
  if (keep.count == 0 || keep.count > 3 || most_alike(kept) < keep.count) return std::nullopt;
  const Box own = upper_box(keep.dice[0]);
  if (!open.contains(own)) return std::nullopt;
  const auto earns_bonus = [&](int count) {
    return at.standing.upper_bonus_for(at.rules, own, count * face_of(own)) > 0;
  };
  if (earns_bonus(4) && !earns_bonus(keep.count)) return upper_bonus(at);
  return several_of(own, std::max(3, keep.count + 1), open);
}

// Of two that overlap, the one that a player would name comes first.
std::vector<Goal> goals_for(const Situation& at, const Move& keep) {
  const Variant& variant = variant_of(at.rules);
  const BoxSet open = at.standing.open;
  std::vector<Goal> goals;
  if (at.standing.yahtzee_bonus(at.rules) > 0) {
    goals.push_back(
        {{Goal::Kind::ExtraFiveAlike}, open, scores_in(variant, BoxSet::of(variant.five_alike))});
  }
  goals.push_back(upper_bonus(at));
  if ((open & straights) == straights) {
    goals.push_back({{Goal::Kind::AnyStraight}, straights, scores_in(variant, straights)});
  }
  for (const Box box : open - upper_boxes) goals.push_back(lower_box(variant, box));
  const Frequencies kept = frequencies(keep.faces());
  for (const Box box : open& upper_boxes) {
    const int held = kept[index_of(box)];
    const bool has_own_name = held == dice_count - 1 && open.contains(variant.five_alike);
    if ((held > 0 || keep.count == 0) && !has_own_name)
      goals.push_back(several_of(box, std::max(3, held + 1), open));
  }
  return goals;
}

std::optional<Goal> goal_among(std::span<const TurnEnd> ends, const Situation& at,
                               const Move& keep) {
  double sum = 0;
  double share = 0;
  for (const TurnEnd& end : ends) {
    sum += end.chance * end.value;
    share += end.chance;
  }
  const auto gain_of = [mean = sum / share](const TurnEnd& end) {
    return end.chance * std::max(0.0, end.value - mean);
  };
  double to_beat = 0;  // at first, a third of what all the good endings gain
  for (const TurnEnd& end : ends) to_beat += gain_of(end) / 3;

  std::optional<Goal> found;
  for (Goal& goal : goals_for(at, keep)) {
    double gain = 0;
    for (const TurnEnd& end : ends) {
      if (goal.boxes.contains(end.box) && goal.met_by(end.dice)) gain += gain_of(end);
    }
    if (gain <= to_beat + tie_points) continue;
    // Nobody goes for what they already hold, nor with dice that are in the way.
    const double chance = chance_of(goal.met_by, at, keep);
    if (is_certain(chance) || chance < chance_of(goal.met_by, at, Move{})) continue;
    found = std::move(goal);
    to_beat = 1.25 * gain;
  }
  return found;
}

}  // namespace

bool is_pattern(const Variant& variant, Box box) {
  return box == Box::FullHouse || straights.contains(box) || box == variant.five_alike;
}

double chance_of(const DiceTest& passes, const Situation& situation, const Move& keep) {
  const Lattice& handfuls = lattice(situation.rules);
  HandfulWorths<double> chances{};
  for (std::size_t roll = keep_count; roll < handful_count; ++roll) {
    chances[roll] = passes(handfuls.dice[roll]) ? 1 : 0;
  }
  for (int roll = 0; roll < situation.rolls_left; ++roll) {
    if (roll > 0) choose_keeps(handfuls, chances);
    average_rerolls(handfuls, chances);
  }
  return chances[handfuls.handful(keep.faces())];
}

std::optional<Goal> goal_of(const Situation& situation, const Forecast& turn) {
  if (turn.move.kind != Move::Kind::Keep) return std::nullopt;
  if (auto goal = obvious_goal(situation, turn.move)) return goal;
  // Five alike pay so much that they outweigh the rest even as a long shot, which is nobody's aim.
  constexpr double long_shot = 0.1;
  const auto is_five_alike = [](const Frequencies& dice) { return most_alike(dice) == dice_count; };
  if (chance_of(is_five_alike, situation, turn.move) < long_shot) {
    std::vector<TurnEnd> everyday = turn.ends;
    std::erase_if(everyday, [&](const TurnEnd& end) { return is_five_alike(end.dice); });
    if (auto goal = goal_among(everyday, situation, turn.move)) return goal;
  }
  return goal_among(turn.ends, situation, turn.move);
}

}  // namespace chance::yahtzee
