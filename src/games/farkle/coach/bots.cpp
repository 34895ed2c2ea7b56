// Each bot's move.
#include "games/farkle/coach/bots.hpp"

#include "games/farkle/coach/advice.hpp"

namespace chance::farkle {
namespace {

// It knows a win when it has one, and when a bank would lose. Otherwise it rolls a die of its own,
// and goes on if that shows no more than the number of dice left.
Move easy_move(const Situation& now, ByteSource& source) {
  const int held = now.own + now.turn_total;
  const bool banks = held >= now.rules.target() ? held > now.best_rival() || !now.may_roll()
                                                : now.may_bank() && !now.is_last_turn() &&
                                                      roll_die(source) > now.dice_left;
  return {banks ? Move::Kind::Bank : Move::Kind::Roll};
}

}  // namespace

std::optional<Move> bot_move(const Situation& situation, std::string_view level,
                             Resources& resources, ByteSource& source) {
  if (level != perfect_bot && !situation.dice.empty()) {
    return Move::keep(keeps_of(situation.rules, situation.dice).front().dice);
  }
  if (level == easy_bot) return easy_move(situation, source);
  if (level == skilled_bot) return plan_for_points(situation).rank(situation).front().move;
  if (const auto advice = advise(situation, resources)) return advice->choices.front().move;
  const std::vector<Choice> choices = plan_for_points(situation).rank(situation);
  return choices.size() == 1 ? std::optional(choices.front().move) : std::nullopt;
}

}  // namespace chance::farkle
