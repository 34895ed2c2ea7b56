// Expectimax with a memo, and nothing cleverer.
#include "support/plain_solver.hpp"

#include <algorithm>
#include <numeric>

namespace chance::test {
namespace {

using yahtzee::Box;
using yahtzee::RuleSet;
using yahtzee::Standing;
using Faces = std::vector<Face>;

// What `kept` can become when dice are added until there are `size`, and how likely each is.
std::map<Faces, double> completions(const Faces& kept, std::size_t size) {
  if (kept.size() == size) return {{kept, 1.0}};
  std::map<Faces, double> chances;
  for (const auto& [smaller, chance] : completions(kept, size - 1)) {
    for (Face face = 1; face <= 6; ++face) {
      Faces faces = smaller;
      faces.insert(std::upper_bound(faces.begin(), faces.end(), face), face);
      chances[faces] += chance / 6;
    }
  }
  return chances;
}

bool holds(const Faces& dice, const Faces& part) {
  return std::includes(dice.begin(), dice.end(), part.begin(), part.end());
}

using Points = std::array<int, yahtzee::known_box_count>;

Points yahtzee_scores(const Faces& d) {
  const int sum = std::accumulate(d.begin(), d.end(), 0);
  const bool three = d[0] == d[2] || d[1] == d[3] || d[2] == d[4];
  const bool four = d[0] == d[3] || d[1] == d[4];
  const bool house = d[0] == d[1] && d[3] == d[4] && three && d[0] != d[4];
  const bool small = holds(d, {1, 2, 3, 4}) || holds(d, {2, 3, 4, 5}) || holds(d, {3, 4, 5, 6});
  const bool large = holds(d, {1, 2, 3, 4, 5}) || holds(d, {2, 3, 4, 5, 6});
  Points points{};
  for (const Face face : d) points[face - 1U] += face;
  points[index_of(Box::ThreeOfAKind)] = three ? sum : 0;
  points[index_of(Box::FourOfAKind)] = four ? sum : 0;
  points[index_of(Box::FullHouse)] = house ? 25 : 0;
  points[index_of(Box::SmallStraight)] = small ? 30 : 0;
  points[index_of(Box::LargeStraight)] = large ? 40 : 0;
  points[index_of(Box::Yahtzee)] = d[0] == d[4] ? 50 : 0;
  points[index_of(Box::Chance)] = sum;
  return points;
}

// The middle die is part of any three or four alike.
Points yatzy_scores(const Faces& d) {
  Points points = yahtzee_scores(d);
  const auto in = [&](Box box) -> int& { return points[index_of(box)]; };
  for (Face high = 1; high <= 6; ++high) {
    if (holds(d, {high, high})) in(Box::OnePair) = 2 * high;
    for (Face low = 1; low < high; ++low) {
      if (holds(d, {low, low, high, high})) in(Box::TwoPairs) = 2 * (low + high);
    }
  }
  if (in(Box::ThreeOfAKind) > 0) in(Box::ThreeOfAKind) = 3 * d[2];
  if (in(Box::FourOfAKind) > 0) in(Box::FourOfAKind) = 4 * d[2];
  if (in(Box::FullHouse) > 0) in(Box::FullHouse) = in(Box::Chance);
  in(Box::SmallStraight) = d == Faces{1, 2, 3, 4, 5} ? 15 : 0;
  in(Box::LargeStraight) = d == Faces{2, 3, 4, 5, 6} ? 20 : 0;
  in(Box::Yatzy) = in(Box::Yahtzee);
  return points;
}

Points yacht_scores(const Faces& d) {
  Points points = yahtzee_scores(d);
  const auto in = [&](Box box) -> int& { return points[index_of(box)]; };
  in(Box::Choice) = in(Box::Chance);
  in(Box::Yacht) = in(Box::Yahtzee);
  if (in(Box::FullHouse) > 0 || d[0] == d[4]) in(Box::FullHouse) = in(Box::Chance);
  if (in(Box::SmallStraight) > 0) in(Box::SmallStraight) = 15;
  if (in(Box::LargeStraight) > 0) in(Box::LargeStraight) = 30;
  return points;
}

Points scores_in(std::string_view game, const Faces& d) {
  return game == "yatzy" ? yatzy_scores(d) : game == "yacht" ? yacht_scores(d) : yahtzee_scores(d);
}

}  // namespace

PlainSolver::PlainSolver(RuleSet rules, const Valuation* later)
    : rules_(rules),
      later_(later),
      solved_(later != nullptr ? 0 : (std::size_t{1} << variant_of(rules).rounds()) * 64 * 2, -1) {
  std::map<Faces, std::size_t> roll_numbers;
  for (const auto& [faces, chance] : completions({}, 5)) {
    roll_numbers[faces] = rolls_.size();
    rolls_.push_back({faces, scores_in(variant_of(rules).game, faces), {}});
  }
  for (std::size_t size = 0; size < 5; ++size) {
    for (const auto& kept : completions({}, size)) {
      Keep keep{kept.first, {}};
      for (const auto& [faces, chance] : completions(keep.faces, 5)) {
        keep.outcomes.emplace_back(roll_numbers[faces], chance);
        rolls_[roll_numbers[faces]].keeps.push_back(keeps_.size());
      }
      keeps_.push_back(keep);
    }
  }
}

auto PlainSolver::for_points() const {
  return [this](const Standing& next, int gain) {
    return gain + (later_ != nullptr ? later_->to_come(next) : to_come(next));
  };
}

auto PlainSolver::for_winning(const yahtzee::Contest& contest) const {
  return [this, contest](const Standing& next, int gain) {
    const int lead = contest.lead + gain;
    if (!contest.rival.open.empty()) return 1 - chance({rules_, contest.rival, next, -lead});
    if (!next.open.empty()) return chance({rules_, next, contest.rival, lead});
    return lead == 0 ? 0.5 : lead > 0 ? 1.0 : 0.0;
  };
}

double PlainSolver::box_value(const Standing& standing, const Roll& roll, Box box,
                              const auto& worth) const {
  const yahtzee::BoxSet open = standing.open;
  int points = roll.points[index_of(box)];
  int bonus = 0;
  if (variant_of(rules_).game == "yahtzee" && roll.faces[0] == roll.faces[4] &&
      !open.contains(Box::Yahtzee)) {
    const Box own = yahtzee::upper_box(roll.faces[0]);
    const bool lower_open = open.bits() >= 64;
    const bool allowed = open.contains(own) ? box == own : !is_upper(box) || !lower_open;
    if (rules_ == RuleSet::Forced && !allowed) return -1;
    if ((rules_ == RuleSet::Forced || rules_ == yahtzee::rule_set("free")) && !open.contains(own)) {
      if (box == Box::FullHouse) points = 25;
      if (box == Box::SmallStraight) points = 30;
      if (box == Box::LargeStraight) points = 40;
    }
    if (standing.yahtzee_scored && rules_ != yahtzee::rule_set("none")) bonus = 100;
    if (standing.yahtzee_scored && rules_ == yahtzee::rule_set("kniffel")) {
      bonus = 50;
      for (const Roll& any : rolls_) points = std::max(points, any.points[index_of(box)]);
    }
  }
  const Standing next{open.without(box), standing.upper + (is_upper(box) ? points : 0),
                      standing.yahtzee_scored || (box == Box::Yahtzee && points == 50)};
  if (standing.upper < 63 && next.upper >= 63)
    bonus += rules_ == yahtzee::rule_set("yatzy") ? 50 : 35;
  return worth(next, points + bonus);
}

double PlainSolver::keep_value(const Keep& keep, const Values& roll_values) {
  double value = 0;
  for (const auto& [roll, chance] : keep.outcomes) value += chance * roll_values[roll];
  return value;
}

PlainSolver::Values PlainSolver::roll_values(const Standing& standing, int rolls_left,
                                             const auto& worth) const {
  Values values(rolls_.size());
  for (std::size_t roll = 0; roll < rolls_.size(); ++roll) {
    for (const Box box : standing.open) {
      values[roll] = std::max(values[roll], box_value(standing, rolls_[roll], box, worth));
    }
  }
  Values keep_values(keeps_.size());
  for (int reroll = 0; reroll < rolls_left; ++reroll) {
    for (std::size_t keep = 0; keep < keeps_.size(); ++keep) {
      keep_values[keep] = keep_value(keeps_[keep], values);
    }
    for (std::size_t roll = 0; roll < rolls_.size(); ++roll) {
      for (const std::size_t keep : rolls_[roll].keeps) {
        values[roll] = std::max(values[roll], keep_values[keep]);
      }
    }
  }
  return values;
}

double PlainSolver::to_come(const Standing& standing) const {
  if (standing.open.empty()) return 0;
  if (later_ != nullptr) return keep_value(keeps_.front(), roll_values(standing, 2, for_points()));
  std::size_t row = standing.yahtzee_scored ? 1 : 0;
  for (const Box box : variant_of(rules_).boxes)
    row = row * 2 + (standing.open.contains(box) ? 1 : 0);
  double& value = solved_[row * 64 + static_cast<std::size_t>(std::min(standing.upper, 63))];
  if (value < 0) value = keep_value(keeps_.front(), roll_values(standing, 2, for_points()));
  return value;
}

std::map<std::string, double> PlainSolver::values_of_moves(const yahtzee::Situation& situation,
                                                           const auto& worth) const {
  Faces faces(situation.dice.begin(), situation.dice.end());
  std::sort(faces.begin(), faces.end());
  const Roll& roll = *std::find_if(rolls_.begin(), rolls_.end(),
                                   [&](const Roll& other) { return other.faces == faces; });
  std::map<std::string, double> values;
  for (const Box box : situation.standing.open) {
    const double value = box_value(situation.standing, roll, box, worth);
    if (value >= 0) values["score " + std::string(box_id(box))] = value;
  }
  if (situation.rolls_left == 0) return values;
  const Values after_reroll = roll_values(situation.standing, situation.rolls_left - 1, worth);
  for (const std::size_t number : roll.keeps) {
    const Keep& keep = keeps_[number];
    const std::string kept = keep.faces.empty() ? "none" : format_faces(keep.faces);
    values["keep " + kept] = keep_value(keep, after_reroll);
  }
  return values;
}

std::map<std::string, double> PlainSolver::move_values(const yahtzee::Situation& situation) const {
  return values_of_moves(situation, for_points());
}

double PlainSolver::chance(const yahtzee::Contest& contest) const {
  std::uint64_t key = contest.lead + 2 * yahtzee::most_lead;
  for (const Standing& standing : {contest.mover, contest.rival}) {
    key = key << yahtzee::known_box_count | standing.open.bits();
    key = (key * 64 + std::min(standing.upper, 63)) * 2 + (standing.yahtzee_scored ? 1 : 0);
  }
  if (const auto known = chances_.find(key); known != chances_.end()) return known->second;
  const Values rolls = roll_values(contest.mover, 2, for_winning(contest));
  // Rounding can take a certainty past 1, and its opposite would then pass for an illegal move.
  return chances_[key] = std::min(1.0, keep_value(keeps_.front(), rolls));
}

std::map<std::string, double> PlainSolver::move_chances(const yahtzee::Contest& contest,
                                                        const Dice& dice, int rolls_left) const {
  return values_of_moves({rules_, contest.mover, dice, rolls_left}, for_winning(contest));
}

}  // namespace chance::test
