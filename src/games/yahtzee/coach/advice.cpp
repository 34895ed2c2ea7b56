// Ranking the moves of a turn.
#include "games/yahtzee/coach/advice.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "games/yahtzee/solver/induction.hpp"

namespace chance::yahtzee {
namespace {

// Rounding must not decide between equal moves: the earlier one, a box before a keep, goes first.
bool is_better(double value, double other) { return value > other + 1e-9; }

}  // namespace

Award award_of(const Situation& situation, const Move& move) {
  if (move.kind != Move::Kind::Score) return {};
  return *preview(situation.rules, situation.standing, frequencies(situation.dice), move.box);
}

bool writes_zero(const Situation& situation, const Move& move) {
  return move.kind == Move::Kind::Score && award_of(situation, move).points == 0;
}

std::string describe(const Situation& situation, const Move& move) {
  const Variant& variant = variant_of(situation.rules);
  if (!writes_zero(situation, move)) return describe(variant, move);
  // Translators: A move, as on a button.
  return tr("Zero in {box}", variant.box_name(move.box));
}

bool bonus_at_stake(RuleSet rules, const Standing& standing) {
  return variant_of(rules).upper_bonus > 0 && standing.upper < upper_target &&
         standing.upper + most_upper_to_come(standing.open) >= upper_target;
}

// With no upper box filled the total is 0, and with none open the bonus is settled.
bool needs_upper_total(RuleSet rules, BoxSet open) {
  return variant_of(rules).upper_bonus > 0 && !(open & upper_boxes).empty() &&
         !(upper_boxes - open).empty();
}

TurnPlan::TurnPlan(RuleSet rules, const Standing& standing, const Valuation& valuation)
    : rules_(rules), standing_(standing), valuation_(&valuation) {
  const Lattice& dice = lattice(rules);
  BoxScoreWorths<double> box_scores;
  HandfulWorths<double> worths;
  const auto worth_of = [&](Box box, int points) {
    return standing.upper_bonus_for(rules, box, points) +
           valuation.to_come(standing.after(box, points));
  };
  const double best_zero = weigh_box_scores(dice, standing.open, worth_of, box_scores);
  choose_boxes<double>(dice, rules, standing, box_scores, standing.yahtzee_bonus(rules), worths);
  for (auto& keeps : keeps_) {
    if (&keeps != keeps_.data()) choose_keeps(dice, worths);
    average_rerolls(dice, worths);
    for (std::size_t keep = 0; keep < keep_count; ++keep) keeps[keep] = best_zero + worths[keep];
  }
}

double TurnPlan::value(const Frequencies& dice, int rolls_left, const Move& move) const {
  if (move.kind == Move::Kind::Keep) {
    return keeps_[static_cast<std::size_t>(rolls_left - 1)][lattice(rules_).handful(move.faces())];
  }
  const Award award = preview(rules_, standing_, dice, move.box).value_or(Award{});
  return award.total() + valuation_->to_come(standing_.after(move.box, award.points));
}

std::vector<RankedMove> TurnPlan::rank(const Dice& dice, int rolls_left) const {
  const Frequencies counts = frequencies(dice);
  std::vector<RankedMove> ranking;
  const Situation situation{rules_, standing_, dice, rolls_left};
  for (const Move& move : choices(situation)) {
    const RankedMove ranked{move, value(counts, rolls_left, move)};
    auto place = ranking.begin();
    while (place != ranking.end() && !is_better(ranked.value, place->value)) ++place;
    ranking.insert(place, ranked);
  }
  for (RankedMove& ranked : ranking) {
    const double loss = ranking.front().value - ranked.value;
    ranked.loss = loss < tie_points ? 0 : loss;
  }
  return ranking;
}

Move TurnPlan::best(const Dice& dice, int rolls_left) const {
  const Frequencies counts = frequencies(dice);
  RankedMove best{{}, -1};
  for (const Move& move : choices({rules_, standing_, dice, rolls_left})) {
    const double worth = value(counts, rolls_left, move);
    if (is_better(worth, best.value)) best = {move, worth};
  }
  return best.move;
}

Status check_situation(const Situation& situation) {
  if (situation.standing.open.empty()) return refuse("Every box is filled, so the game is over.");
  if (situation.rolls_left < 0 || situation.rolls_left >= rolls_per_turn) {
    return refuse("After a roll there are 0, 1 or 2 rolls left, not {number}.",
                  situation.rolls_left);
  }
  for (const Face face : situation.dice) {
    if (face < 1 || face > face_count) return refuse("A die shows 1 to 6, not {face}.", face);
  }
  return check_standing(situation.rules, situation.standing);
}

std::vector<RankedMove> advise(const Strategy& strategy, const Situation& situation) {
  assert(strategy.rules() == situation.rules && check_situation(situation));
  const TurnPlan plan(situation.rules, situation.standing, strategy);
  return plan.rank(situation.dice, situation.rolls_left);
}

const RankedMove* dissent_for_points(std::span<const RankedMove> ranking) {
  if (ranking.front().loss == 0) return nullptr;
  return &*std::ranges::find(ranking, 0.0, &RankedMove::loss);
}

const RankedMove& find_ranked(std::span<const RankedMove> ranking, const Move& move) {
  const auto found = std::ranges::find(ranking, move, &RankedMove::move);
  assert(found != ranking.end());
  return *found;
}

}  // namespace chance::yahtzee
