// The legal moves of a situation, in order of what they are worth.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/farkle/rules/farkle.hpp"
#include "games/farkle/turn/turn_values.hpp"

namespace chance::farkle {

// Moves closer than this are equally good: a solved game cannot tell them apart.
inline constexpr double tie_worth = 1e-6;

struct Choice {
  Move move;                      // a keep, roll or bank
  std::optional<Move> then = {};  // after a keep, the better of roll and bank
  int turn_total = 0;             // once it is made
  int dice_left = 0;              // likewise
  double worth = 0;
  double loss = 0;  // how much less than the best; exactly 0 for a tie

  bool banks() const { return (then ? then->kind : move.kind) == Move::Kind::Bank; }
};

// One player's turn, worked out. It holds from the turn's first roll to its last.
struct TurnPlan {
  TurnValues values;
  double after_farkle = 0;  // the worth from which the values are counted

  // Best first; none if the dice are a farkle.
  std::vector<Choice> rank(const Situation& situation) const;
};

// For the best average, counting no points beyond those that win outright. In a last turn, for the
// best chance of passing the leader.
const TurnPlan& plan_for_points(const Situation& situation);

// In a player's words: "Roll 3 dice", "Bank 450", "Keep 1 5, then roll".
std::string describe(const Choice& choice);
// A keep alone: "Keep 1 5".
std::string describe_keep(const Move& keep);

}  // namespace chance::farkle
