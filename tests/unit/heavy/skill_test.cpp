// What is claimed of the bots, the skill number and the rules of thumb, against the solver.
#include "games/yahtzee/training/skill.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "games/yahtzee/training/lessons.hpp"
#include "support/judged_games.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

constexpr std::array fallible_levels = {beginner_level, casual_level, skilled_level};

const test::JudgedGames& games_of(RuleSet rules, std::string_view level) {
  static std::map<std::pair<RuleSet, std::string_view>, test::JudgedGames> played;
  test::JudgedGames& games = played[{rules, level}];
  if (games.losses.empty())
    games = test::judged_games(level, test::best_strategy(rules), 1200, "skill");
  return games;
}

bool could_average(std::span<const double> values, double average) {
  const double mean = test::mean_of(values);
  const auto count = static_cast<double>(values.size());
  const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  return std::abs(mean - average) < 3.5 * std::sqrt((squares / count - mean * mean) / count);
}

TEST_CASE("the bots average what the ladder says, by their scores and by their losses") {
  for (const RuleSet rules : named_rules) {
    const double perfect = test::best_strategy(rules).expected_score();
    CHECK(std::abs(average_of_bot(rules, expert_level) - perfect) < 0.006);
    for (const std::string_view level : fallible_levels) {
      const double average = average_of_bot(rules, level);
      CHECK(could_average(games_of(rules, level).scores, average));
      CHECK(could_average(games_of(rules, level).losses, perfect - average));
      CHECK(fitting_rival(rules, skill_of(rules, games_of(rules, level).losses)->score) == level);
    }
  }
}

TEST_CASE("the skill number's margin covers the true average about 95% of the time") {
  for (const std::size_t run : std::to_array<std::size_t>({fewest_skill_games, 5, skill_games})) {
    std::vector<double> shares;
    for (const RuleSet rules : named_rules) {
      for (const std::string_view level : fallible_levels) {
        shares.push_back(
            test::coverage(rules, games_of(rules, level).losses, run, average_of_bot(rules, level))
                .covered);
        CHECK(shares.back() > 0.85);
      }
    }
    CHECK(test::mean_of(shares) > 0.93);
    CHECK(test::mean_of(shares) < (run == skill_games ? 0.975 : 0.985));
  }
}

TEST_CASE("a trend is seen in a player who has changed, and seldom in one who has not") {
  int runs = 0;
  int false_trends = 0;
  for (const RuleSet rules : named_rules) {
    const std::span<const double> before = games_of(rules, casual_level).losses;
    const std::span<const double> after = games_of(rules, skilled_level).losses;
    for (std::size_t first = 0; first < before.size(); first += 2 * skill_games, ++runs) {
      const auto steady = before.subspan(first, 2 * skill_games);
      false_trends += skill_change(steady) != 0 ? 1 : 0;
      std::vector<double> learnt(steady.begin(), steady.end());
      std::ranges::copy(after.subspan(first, skill_games), learnt.begin() + skill_games);
      CHECK(skill_change(learnt) > 0);
      std::ranges::reverse(learnt);
      CHECK(skill_change(learnt) < 0);
    }
  }
  CHECK(false_trends < runs / 10);
}

TEST_CASE("each rule of thumb is right as often as it says") {
  for (const RuleSet rules : named_rules) {
    for (std::size_t index = 0; const RuleOfThumb& rule : rules_of_thumb()) {
      const test::RuleTally& tally = games_of(rules, casual_level).rules[index++];
      const double said = rule.percent_right[place_of_name(rules)];
      CAPTURE(rule.words.english());
      REQUIRE(tally.positions > 80);
      CHECK(std::abs(tally.percent() - said) <
            1 + 3.5 * std::sqrt(said * (100 - said) / tally.positions));
    }
  }
}

TEST_CASE("each habit of play for points has a rule, and puzzles that following it solves") {
  for (const RuleSet rules : named_rules) {
    for (std::size_t kind = 1; kind < habit_count; ++kind) {
      const RuleOfThumb* const rule = rule_against(static_cast<Habit>(kind), rules);
      REQUIRE(rule != nullptr);
      CAPTURE(rule->words.english());
      std::vector<Decision> found;
      for (int game = 1; game <= 50 && found.empty(); ++game)
        found = drills(test::best_strategy(rules), *rule, game);
      REQUIRE_FALSE(found.empty());
      const Decision& drill = found.front();
      const auto ranking = advise(test::best_strategy(rules), drill.situation);
      CHECK(rule->heed(drill.situation, ranking.front().move) == Heed::Follows);
      CHECK(find_ranked(ranking, drill.played).loss >= 0.5);
      CHECK(habit_of(drill) == rule->habit);
    }
  }
}

TEST_CASE("the Casual bot's mistakes are those that people make") {
  const auto habit_with = [](std::string_view dice, int rolls_left) {
    State state = new_game(RuleSet::Forced);
    state.dice = *parse_dice(dice);
    state.rolls_made = rolls_per_turn - rolls_left;
    const Situation at = state.situation();
    const Decision made = judge(advise(test::best_strategy(at.rules), at), at,
                                *bot_move(state, casual_level, nullptr));
    CHECK(made.is_mistake());
    return habit_of(made);
  };
  CHECK(habit_with("11666", 2) == Habit::StopsEarly);
  CHECK(habit_with("11664", 2) == Habit::KeepsTwoPairs);
  CHECK(habit_with("14566", 2) == Habit::ChasesStraight);
  CHECK(habit_with("66665", 0) == Habit::NeglectsBonus);
  CHECK(habit_with("12256", 0) == Habit::SpendsChance);
}

}  // namespace
}  // namespace chance::yahtzee
