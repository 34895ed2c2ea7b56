// Ranking moves by the values of a turn.
#include "games/farkle/coach/choices.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/memo.hpp"

namespace chance::farkle {
namespace {

// A bank goes first in a tie, so that a game that is as good as won comes to its end.
bool is_better(const Choice& one, const Choice& other) {
  const auto merit = [](const Choice& choice) {
    return choice.worth * (choice.banks() ? 1 + tie_worth / 10 : 1);
  };
  return merit(one) > merit(other);
}

// Equals stay in the order in which they came.
void insert_in_order(std::vector<Choice>& choices, const Choice& choice) {
  choices.insert(std::ranges::upper_bound(choices, choice, is_better), choice);
}

std::vector<Choice> rank_roll_and_bank(const TurnPlan& plan, const Situation& now) {
  std::vector<Choice> choices;
  const auto add = [&](Move::Kind kind, double worth) {
    insert_in_order(choices,
                    {{kind}, {}, now.turn_total, now.dice_left, plan.after_farkle + worth});
  };
  const int total = steps_of(now.turn_total);
  if (now.may_roll()) add(Move::Kind::Roll, plan.values.roll(total, now.dice_left));
  if (now.may_bank()) add(Move::Kind::Bank, plan.values.bank(total));
  return choices;
}

std::vector<Choice> rank_keeps(const TurnPlan& plan, const Situation& now) {
  std::vector<Choice> choices;
  for (const Keep& keep : keeps_of(now.rules, now.dice)) {
    Choice choice = rank_roll_and_bank(plan, now.after(keep)).front();
    choice.then = choice.move;
    choice.move = Move::keep(keep.dice);
    insert_in_order(choices, choice);
  }
  return choices;
}

}  // namespace

std::vector<Choice> TurnPlan::rank(const Situation& situation) const {
  std::vector<Choice> choices =
      situation.dice.empty() ? rank_roll_and_bank(*this, situation) : rank_keeps(*this, situation);
  for (Choice& choice : choices) {
    const double loss = choices.front().worth - choice.worth;
    choice.loss = loss < tie_worth ? 0 : loss;
  }
  return choices;
}

const TurnPlan& plan_for_points(const Situation& situation) {
  const HouseRules& rules = situation.rules;
  const bool last = situation.is_last_turn();
  const int least = last ? steps_of(situation.best_rival() - situation.own) + 1
                         : steps_of(rules.least_bank(situation.own));
  const bool target_wins = !rules.last_round || situation.rivals.empty();
  const std::optional<int> enough =
      target_wins ? std::optional(steps_of(rules.target() - situation.own)) : std::nullopt;

  thread_local const Memo<TurnPlan, HouseRules, bool, int, std::optional<int>> latest;
  return latest.of(rules, last, least, enough, [&] {
    return TurnPlan{last ? turn_to_reach(roll_kinds(rules), least)
                         : turn_for_points(roll_kinds(rules), least, enough)};
  });
}

std::string describe(const Choice& choice) {
  if (choice.move.kind == Move::Kind::Roll) {
    return tr_n("Roll {count} die", "Roll {count} dice", choice.dice_left);
  }
  if (choice.move.kind == Move::Kind::Bank) return tr("Bank {points}", grouped(choice.turn_total));
  const std::string dice = format_faces(choice.move.dice, " ");
  return choice.banks() ? tr("Keep {dice}, then bank", dice) : tr("Keep {dice}, then roll", dice);
}

std::string describe_keep(const Move& keep) {
  return tr("Keep {dice}", format_faces(keep.dice, " "));
}

}  // namespace chance::farkle
