// Telling a mistake's kind from the two moves alone.
#include "games/yahtzee/training/habit.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace chance::yahtzee {
namespace {

Habit habit_of_box(const Situation& at, Box played, Box best) {
  const auto points = [&](Box box) { return award_of(at, Move::score(box)).points; };
  if (played == variant_of(at.rules).catch_all) return Habit::SpendsChance;
  if (points(played) == 0) return Habit::WrongZero;
  const bool falls_short = is_upper(played) && points(played) < 3 * face_of(played);
  const bool passes_up = is_upper(best) && points(best) >= 3 * face_of(best);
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

std::string habit_name(Habit habit, const Variant& variant) {
  static constexpr std::array<Message, habit_count> names = {
      msg("Not playing to win"), msg("Stopping too soon"), msg("Rerolling a good hand"),
      // Translators: {box} is Chance or Choice, which takes any roll.
      msg("Spending {box} too soon"), msg("Taking the wrong zero"),
      msg("Neglecting the upper bonus"), msg("Filling the wrong box"), msg("Passing up a straight"),
      msg("Chasing a straight"), msg("Holding on to two pairs"), msg("Keeping too many dice"),
      msg("Keeping too few dice"), msg("Keeping the wrong dice")};
  const Message name = names[static_cast<std::size_t>(habit)];
  return habit == Habit::SpendsChance ? name(variant.box_name(variant.catch_all)) : name.text();
}

}  // namespace chance::yahtzee
