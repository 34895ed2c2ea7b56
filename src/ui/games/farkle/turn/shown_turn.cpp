// Sorting a turn's dice into those set aside and those still in play.
#include "ui/games/farkle/turn/shown_turn.hpp"

#include <algorithm>
#include <utility>

namespace chance::ui {

ShownTurn::ShownTurn(const farkle::State& state, std::vector<bool> marks) : rules(state.rules) {
  const bool ended = state.rolls.empty();
  const std::span<const farkle::Roll> rolls = ended ? state.last_rolls() : state.rolls;
  if (rolls.empty()) return;
  stage = !ended ? Stage::InPlay : is_farkle(rolls) ? Stage::Farkled : Stage::Banked;
  seat = ended ? state.previous_seat() : state.seat();
  throw_number = (state.turns_ended - (ended ? 1 : 0)) * 7 + static_cast<int>(rolls.size());
  for (const farkle::Roll& roll : rolls.first(rolls.size() - 1)) {
    carried += roll.points;
    set_aside.insert(set_aside.end(), roll.kept.begin(), roll.kept.end());
    if (roll.is_hot()) set_aside.clear();
  }
  dice = rolls.back().dice;
  marked = marks.empty() ? rolls.back().kept_places() : std::move(marks);
  const std::vector<Face> chosen = rolls.back().dice_at(marked);
  if (chosen.empty()) return;
  if (auto result = score_dice(rules, chosen)) {
    scored = *std::move(result);
  } else {
    refusal = result.error().message;
  }
}

int ShownTurn::dice_left() const {
  return farkle::dice_left_after(static_cast<int>(dice.size()),
                                 static_cast<int>(std::count(marked.begin(), marked.end(), true)));
}

}  // namespace chance::ui
