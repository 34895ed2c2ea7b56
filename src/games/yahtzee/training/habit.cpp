// Telling a mistake's kind from the two moves alone.
#include "games/yahtzee/training/habit.hpp"

#include <algorithm>

namespace chance::yahtzee {
namespace {

Habit habit_of_box(const Situation& at, Box played, Box best) {
  const Frequencies dice = frequencies(at.dice);
  if (played == Box::Chance) return Habit::SpendsChance;
  if (award_of(at, Move::score(played)).points == 0) return Habit::WrongZero;
  const bool falls_short = is_upper(played) && dice[index_of(played)] < 3;
  const bool passes_up = is_upper(best) && dice[index_of(best)] >= 3;
  return bonus_at_stake(at.rules, at.standing) && (falls_short || passes_up) ? Habit::NeglectsBonus
                                                                             : Habit::WrongBox;
}

bool draws_to_straight(BoxSet open, const Move& keep) {
  const bool wanted = open.contains(Box::SmallStraight) || open.contains(Box::LargeStraight);
  return wanted && keep.count >= 3 && most_alike(frequencies(keep.faces())) == 1 &&
         keep.faces().back() - keep.faces().front() < dice_count;
}

Habit habit_of_keep(BoxSet open, const Move& played, const Move& best) {
  if (const bool drew = draws_to_straight(open, played); drew != draws_to_straight(open, best)) {
    return drew ? Habit::ChasesStraight : Habit::MissesStraight;
  }
  if (std::ranges::count(frequencies(played.faces()), 2) == 2) return Habit::KeepsTwoPairs;
  if (std::ranges::includes(played.faces(), best.faces())) return Habit::KeepsTooMany;
  return std::ranges::includes(best.faces(), played.faces()) ? Habit::KeepsTooFew
                                                             : Habit::WrongDice;
}

}  // namespace

Habit habit_of(const Decision& decision) {
  if (decision.misses_a_gamble()) return Habit::PlaysForPoints;
  const Move& played = decision.played;
  const Move& best = decision.best;
  const bool scored = played.kind == Move::Kind::Score;
  if (played.kind != best.kind) return scored ? Habit::StopsEarly : Habit::RollsOn;
  return scored ? habit_of_box(decision.situation, played.box, best.box)
                : habit_of_keep(decision.situation.standing.open, played, best);
}

std::string_view habit_name(Habit habit) {
  static constexpr std::array<std::string_view, habit_count> names = {
      "Not playing to win",       "Stopping too soon",     "Rerolling a good hand",
      "Spending Chance too soon", "Taking the wrong zero", "Neglecting the upper bonus",
      "Filling the wrong box",    "Passing up a straight", "Chasing a straight",
      "Holding on to two pairs",  "Keeping too many dice", "Keeping too few dice",
      "Keeping the wrong dice"};
  return names[static_cast<std::size_t>(habit)];
}

}  // namespace chance::yahtzee
