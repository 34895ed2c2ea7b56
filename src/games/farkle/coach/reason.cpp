// The reason for the coach's choice. A sentence is used only where all that it claims holds, which
// tests/unit/heavy/farkle_coach_test.cpp checks.
#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "games/farkle/coach/advice.hpp"

namespace chance::farkle {
namespace {

// Smaller chances are put in words.
constexpr double least_chance_shown = 0.001;

std::string farkle_risk(const Situation& now, int dice) {
  return percent(roll_kinds(now.rules)->of(dice).farkle_chance());
}

// The turn's total and the dice left are those of `best`, so these serve after a keep as well.

Situation at_choice(Situation now, const Choice& best) {
  now.turn_total = best.turn_total;
  return now;
}

std::string why_close(const Situation& now, const Choice& best) {
  if (at_choice(now, best).bank_wins()) return tr("Banking wins the game.");
  const std::string lead = grouped(now.own + best.turn_total - now.best_rival());
  if (1 - best.worth < least_chance_shown) {
    return tr("Banking puts you {points} ahead in the last round, a lead that almost always holds.",
              lead);
  }
  return tr(
      "Banking puts you {points} ahead in the last round, a lead that holds in {chance} of games.",
      lead, percent(best.worth, 1));
}

// Empty if the bank is an ordinary one, to be weighed against the roll.
std::string why_no_bank(const Situation& now, const Choice& best) {
  const int held = now.own + best.turn_total;
  if (best.turn_total == 0) return tr("There is nothing to bank yet, and nothing to lose.");
  const Situation then = at_choice(now, best);
  if (then.short_of_lead() > 0) {
    return tr("This is your last turn, and you need {points} more to pass the leader.",
              grouped(then.short_of_lead()));
  }
  if (then.short_of_first_bank() > 0) {
    return tr("You need {points} more for your first bank.", grouped(then.short_of_first_bank()));
  }
  if (held < now.rules.target()) return {};
  return tr(
      "A bank would leave you only {points} ahead in the last round, which is too easy to pass.",
      grouped(held - now.best_rival()));
}

// Where playing to win differs from playing for points.
std::string why_not_for_points(const Advice& advice, const Choice& best) {
  const Situation& now = advice.situation;
  if (advice.measure == Measure::Points) {
    return tr("Rolling would average more, but points beyond the target count for nothing.");
  }
  const int lead = now.own + best.turn_total - now.best_rival();
  if (best.banks() && lead > 0) {
    return tr(
        "Rolling would average more points, but a bank puts you {points} ahead and wins more "
        "often.",
        grouped(lead));
  }
  if (best.banks())
    return tr("Rolling would average more points, but here a bank wins more often.");
  if (lead < 0) {
    return tr(
        "A bank is better for points, but would leave you {points} behind: rolling wins more "
        "often.",
        grouped(-lead));
  }
  return tr("A bank is better for points, but here rolling wins more often.");
}

std::string why_roll_or_bank(const Advice& advice, const Choice& best) {
  const Situation& now = advice.situation;
  const int held = now.own + best.turn_total;
  if (best.banks() && held >= now.rules.target() && held > now.best_rival())
    return why_close(now, best);
  if (std::string why = best.banks() ? "" : why_no_bank(now, best); !why.empty()) return why;

  const double mean =
      turn_for_points(roll_kinds(now.rules)).roll(steps_of(best.turn_total), best.dice_left);
  if (best.banks() != (mean <= best.turn_total)) return why_not_for_points(advice, best);
  const std::string risk = farkle_risk(now, best.dice_left);
  const std::string total = grouped(best.turn_total);
  // Rounded away from the total, so that the figure shows which is more.
  if (best.banks()) {
    return tr(
        "The next roll is a farkle {chance} of the time, so rolling on would turn {total} into "
        "{mean} on average.",
        risk, total, grouped(static_cast<int>(mean)));
  }
  return tr(
      "The next roll is a farkle {chance} of the time, yet rolling on turns {total} into {mean} on "
      "average.",
      risk, total, grouped(static_cast<int>(std::ceil(mean))));
}

// Why one keep is better than another.
std::string why_this_keep(const Advice& advice, const Choice& best, const Choice& other) {
  const Situation& now = advice.situation;
  const int more = best.turn_total - other.turn_total;
  if (more < 0 && best.banks() && now.own + other.turn_total >= now.rules.target() &&
      now.own + best.turn_total < now.rules.target()) {
    return tr(
        "It stops short of {target}, so the last round does not begin while your lead is too "
        "small.",
        grouped(now.rules.target()));
  }
  if (!best.banks() && best.dice_left > other.dice_left) {
    const std::string risk = farkle_risk(now, best.dice_left);
    const std::string other_risk = farkle_risk(now, other.dice_left);
    if (more >= 0) {
      return tr_n(
          "It leaves {count} die to roll, which cuts the risk of a farkle from {higher} to "
          "{lower}.",
          "It leaves {count} dice to roll, which cuts the risk of a farkle from {higher} to "
          "{lower}.",
          best.dice_left, other_risk, risk);
    }
    return tr(
        "It gives up {points} for more dice, which cuts the risk of a farkle from {higher} to "
        "{lower}.",
        grouped(-more), other_risk, risk);
  }
  if (more > 0 && (best.banks() || best.dice_left == other.dice_left)) {
    return tr("It scores {points} more.", grouped(more));
  }
  if (more > 0)
    return tr("It scores {points} more, which here is worth having fewer dice to roll.",
              grouped(more));
  return advice.measure == Measure::Points ? tr("It makes the most of this turn on average.")
                                           : tr("At these scores it wins more often.");
}

}  // namespace

std::string explain(const Advice& advice, const std::optional<Move>& played) {
  if (advice.choices.empty()) return tr("Nothing scores: this is a farkle.");
  const Choice& best = advice.choices.front();
  if (best.then) {
    // Unless a move is to be answered, the keep that tempts is the one that scores most.
    const Choice& tempting = *std::ranges::max_element(advice.choices, {}, &Choice::turn_total);
    const bool answers = played && advice.choice_of(*played).loss > 0;
    const Choice& other = answers ? advice.choice_of(*played) : tempting;
    if (other.loss > 0) return why_this_keep(advice, best, other);
  }
  return why_roll_or_bank(advice, best);
}

}  // namespace chance::farkle
