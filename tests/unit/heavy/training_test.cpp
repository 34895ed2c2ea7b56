// What Training is made from: kinds of mistake, lessons, and perfect play's boxes.
#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "games/yahtzee/training/box_totals.hpp"
#include "games/yahtzee/training/habit.hpp"
#include "games/yahtzee/training/lessons.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

Habit habit_in_first_round(std::string_view dice, int rolls_left, std::string_view played) {
  const Situation at{RuleSet::Forced, {}, *parse_dice(dice), rolls_left};
  const Decision decision =
      judge(advise(test::best_strategy(at.rules), at), at, *Yahtzee::parse(played));
  CHECK(decision.loss > 0);
  return habit_of(decision);
}

TEST_CASE("each kind of mistake is recognised") {
  CHECK(habit_in_first_round("11666", 2, "score full-house") == Habit::StopsEarly);
  CHECK(habit_in_first_round("23456", 1, "keep 6") == Habit::RollsOn);
  CHECK(habit_in_first_round("11236", 0, "score chance") == Habit::SpendsChance);
  CHECK(habit_in_first_round("11236", 0, "score yahtzee") == Habit::WrongZero);
  CHECK(habit_in_first_round("44441", 0, "score four-of-a-kind") == Habit::NeglectsBonus);
  CHECK(habit_in_first_round("23456", 0, "score small-straight") == Habit::WrongBox);
  CHECK(habit_in_first_round("23455", 2, "keep 55") == Habit::MissesStraight);
  CHECK(habit_in_first_round("45666", 2, "keep 456") == Habit::ChasesStraight);
  CHECK(habit_in_first_round("11664", 2, "keep 1166") == Habit::KeepsTwoPairs);
  CHECK(habit_in_first_round("12226", 2, "keep 2226") == Habit::KeepsTooMany);
  CHECK(habit_in_first_round("12226", 2, "keep 22") == Habit::KeepsTooFew);
  CHECK(habit_in_first_round("11553", 2, "keep 11") == Habit::WrongDice);
}

TEST_CASE("lessons are varied, and each has one clear answer") {
  for (const RuleSet rules : test::named_rule_sets()) {
    const Strategy& strategy = test::best_strategy(rules);
    std::set<Habit> kinds;
    int count = 0;
    for (int game = 1; game <= 20; ++game) {
      for (const Decision& lesson : lessons(strategy, game)) {
        const auto ranking = advise(strategy, lesson.situation);
        CHECK(ranking[0].move == lesson.best);
        CHECK(ranking[1].loss >= 0.5);
        kinds.insert(habit_of(lesson));
        ++count;
      }
    }
    CHECK(count >= 20);
    CHECK(kinds.size() >= 5);
  }
}

TEST_CASE("perfect play's boxes and bonus add up to the solved mean") {
  jobs::Shared shared;
  const auto job = *perfect_boxes_job.make("none", shared);
  while (!job->finished()) job->step();
  const std::string answer = job->answer();
  const BoxTotals totals = *BoxTotals::from_text(answer);
  CHECK(totals.games() == perfect_games);

  const Variant& variant = variant_of(rule_set("none"));
  double sum = variant.upper_bonus * totals.bonus_rate();
  for (const Box box : variant.boxes) sum += totals.mean(box);
  CHECK(sum == doctest::Approx(totals.mean_score()));
  // Four standard errors.
  CHECK(std::abs(sum - test::best_strategy(rule_set("none")).expected_score()) < 1.2);
  CHECK_FALSE(BoxTotals::from_text(answer.substr(0, answer.size() - 3)));
}

}  // namespace
}  // namespace chance::yahtzee
