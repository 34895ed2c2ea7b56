// How each bot chooses.
#include "games/yahtzee/coach/bots.hpp"

#include <algorithm>

#include "games/yahtzee/coach/casual_bot.hpp"
#include "games/yahtzee/coach/goal.hpp"

namespace chance::yahtzee {
namespace {

Move beginner_move(const Situation& situation) {
  const Frequencies dice = frequencies(situation.dice);
  const auto [boxes, joker] = placing(situation.rules, situation.standing, dice);
  const Variant& variant = variant_of(situation.rules);
  Box richest = *boxes;
  for (const Box box : boxes) {
    if (variant.score(box, dice, joker) > variant.score(richest, dice, joker)) richest = box;
  }
  const bool pattern_made = is_pattern(variant, richest) && variant.score(richest, dice) > 0;
  const int alike = most_alike(dice);
  if (situation.rolls_left == 0 || pattern_made || alike == dice_count) return Move::score(richest);

  Frequencies kept{};
  std::size_t face = face_count - 1;
  while (dice[face] != alike) --face;
  kept[face] = dice[face];
  return Move::keep(kept);
}

class RulesOfThumb final : public Valuation {
 public:
  explicit RulesOfThumb(const Variant& variant) : upper_bonus_(variant.upper_bonus) {
    for (const BoxRule& line : variant.card) usual_points_[index_of(line.box)] = line.usual;
  }

  double to_come(const Standing& standing) const override {
    double points = 0;
    for (const Box box : standing.open) points += usual_points_[index_of(box)];
    return points + upper_bonus_ * bonus_chance(standing);
  }

 private:
  // Three of each face make 63 exactly, so that is an even chance.
  static double bonus_chance(const Standing& standing) {
    const int most = most_upper_to_come(standing.open);
    if (standing.upper >= upper_target || standing.upper + most < upper_target) return 0;
    const int ahead = standing.upper + most * 3 / dice_count - upper_target;
    return std::clamp(0.5 + ahead / 30.0, 0.0, 1.0);
  }

  int upper_bonus_;
  std::array<double, known_box_count> usual_points_{};
};

template <class NextRoll>
Scorecard play_alone(const Strategy& strategy, const NextRoll& next_roll) {
  State state = new_game(strategy.rules());
  while (!state.finished()) {
    const TurnPlan plan(state.rules, state.card().standing(), strategy);
    do {
      expect_ok(Yahtzee::apply(state, next_roll(state)));
      expect_ok(Yahtzee::apply(state, plan.best(state.dice, state.rolls_left())));
    } while (state.rolls_made > 0);
  }
  return state.card();
}

}  // namespace

std::optional<Move> bot_move(const State& state, std::string_view level, const Strategy* strategy) {
  const auto best_by = [&](const Valuation& valuation) {
    const TurnPlan plan(state.rules, state.card().standing(), valuation);
    return plan.best(state.dice, state.rolls_left());
  };
  if (level == beginner_level) return beginner_move(state.situation());
  if (level == casual_level) return casual_move(state.situation());
  if (!needs_strategy(level)) return best_by(RulesOfThumb(state.variant()));
  if (strategy == nullptr) return std::nullopt;
  assert(strategy->rules() == state.rules);
  return best_by(*strategy);
}

Scorecard play_perfectly(const Strategy& strategy, ByteSource& source) {
  return play_alone(strategy, [&](const State& state) { return Yahtzee::sample(state, source); });
}

Scorecard play_perfectly(const Strategy& strategy, const Seed& seed, int seat) {
  return play_alone(strategy, [&](const State& state) {
    SeedStream stream(seed, roll_label(state.rules, seat, state.round, state.rolls_made + 1));
    return Yahtzee::sample(state, stream);
  });
}

}  // namespace chance::yahtzee
