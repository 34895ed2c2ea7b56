// What each move of a turn is worth.
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"
#include "games/yahtzee/solver/lattice.hpp"
#include "games/yahtzee/solver/strategy.hpp"
#include "play/verdicts.hpp"

namespace chance::yahtzee {

// Moves closer than this are equally good: the strategy's floats cannot tell them apart.
inline constexpr double tie_points = 0.0002;
inline constexpr double tie_chance = 1e-6;  // likewise, of winning

struct RankedMove {
  Move move;
  // The points expected still to come, this move's included. Add the scorecard's total for the
  // expected final score.
  double value = 0;
  double loss = 0;  // how much less than the best move for points; exactly 0 for a tie
  std::optional<WinChance> win = {};  // in a game to win
};

// What a legal move earns at once, which for a keep is nothing.
Award award_of(const Situation& situation, const Move& move);

bool writes_zero(const Situation& situation, const Move& move);

// A legal move in a player's words: "Keep 6 6 6", "Score Full House", "Zero in Yahtzee".
std::string describe(const Situation& situation, const Move& move);

// Whether the upper bonus is still to be earned, and can be.
bool bonus_at_stake(RuleSet rules, const Standing& standing);

// Whether advice for a card with these open boxes needs to be told its upper total.
bool needs_upper_total(RuleSet rules, BoxSet open);

// Every choice of one turn, worked out once. The valuation must outlive the plan.
class TurnPlan {
 public:
  TurnPlan(RuleSet rules, const Standing& standing, const Valuation& valuation);

  // Every legal move, best first.
  std::vector<RankedMove> rank(const Dice& dice, int rolls_left) const;

  // The first of rank(), for less work.
  Move best(const Dice& dice, int rolls_left) const;

 private:
  double value(const Frequencies& dice, int rolls_left, const Move& move) const;

  RuleSet rules_;
  Standing standing_;
  const Valuation* valuation_;
  std::array<std::array<double, keep_count>, rolls_per_turn - 1> keeps_;  // by rolls left, from 1
};

// Refuses a situation that no game reaches, with the reason.
Status check_situation(const Situation& situation);

// Every legal move under perfect play, best first, for a situation of the strategy's rule set.
std::vector<RankedMove> advise(const Strategy& strategy, const Situation& situation);

// In a ranking for winning, the best move for points if it is worse for winning; otherwise null.
const RankedMove* dissent_for_points(std::span<const RankedMove> ranking);

// The place of a legal move in a ranking.
const RankedMove& find_ranked(std::span<const RankedMove> ranking, const Move& move);

}  // namespace chance::yahtzee
