// The solver, the coach and the bots, by processor time. Built natively and as wasm.
//
//   yahtzee           the tuned solver beside the plain one; Yatzy's solve; a hint; a review
//   yahtzee --bots    each bot's mean score
//   yahtzee --skill   how often the skill number's margin holds, and each rule of thumb
#include <cmath>
#include <cstdio>

#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/training/rules_of_thumb.hpp"
#include "games/yahtzee/training/skill.hpp"
#include "support/judged_games.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"
#include "support/timing.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

constexpr RuleSet rules = RuleSet::Forced;

using test::seconds_for;

void time_solvers() {
  constexpr std::array path_names = {"portable", "128-bit vectors", "AVX2"};
  const double plain = seconds_for(1, 1, [] { return test::PlainSolver(rules).to_come({}); });
  std::printf("Solve, plain solver: %.3f s\n", plain);
  for (const SolverPath path : solver_paths()) {
    const double tuned = seconds_for(5, 1, [path] { return solve(rules, path).expected_score(); });
    std::printf("Solve, %s: %.3f s, %.3f of the plain solver's time\n",
                path_names[static_cast<std::size_t>(path)], tuned, tuned / plain);
  }
}

void time_yatzy() {
  const auto seconds = [](RuleSet solved) {
    return seconds_for(5, 1, [solved] { return solve(solved).expected_score(); });
  };
  const double yatzy = seconds(rule_set("yatzy"));
  const auto bytes = static_cast<double>(Strategy(rule_set("yatzy")).to_bytes().size());
  std::printf("Solve Yatzy: %.3f s, %.2f times Yahtzee's; its strategy takes %.1f MB\n", yatzy,
              yatzy / seconds(rules), bytes / 1e6);
}

void time_coach() {
  const Strategy& strategy = test::best_strategy(rules);
  const Situation opening{rules, {}, {1, 2, 3, 4, 6}, 2};
  const double hint = seconds_for(5, 1000, [&] { return advise(strategy, opening).front().value; });
  std::printf("A hint: %.3f ms\n", hint * 1000);

  const Match match = test::played_yahtzee(test::yahtzee_record("bench"), "beginner");
  const double whole = seconds_for(5, 100, [&] { return review(match, strategy, 0).loss; });
  std::printf("A whole review: %.3f ms\n", whole * 1000);
}

void measure_bots(RuleSet played) {
  constexpr int games = 100'000;
  for (const std::string_view level : bot_levels) {
    SeedStream source(*Seed::parse("bench"), level);
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; ++game) {
      const int score = test::bot_score(level, test::best_strategy(played), source);
      sum += score;
      squares += score * score;
    }
    const double mean = sum / games;
    const double deviation = std::sqrt(squares / games - mean * mean);
    std::printf("%s, %s: mean %.1f, standard error %.2f, deviation %.1f, over %d games\n",
                std::string(variant_of(played).game).c_str(), std::string(level).c_str(), mean,
                deviation / std::sqrt(games), deviation, games);
  }
}

void measure_skill(RuleSet played) {
  constexpr int games = 20'000;
  const Strategy& strategy = test::best_strategy(played);
  for (const std::string_view level : {beginner_level, casual_level, skilled_level}) {
    const test::JudgedGames judged = test::judged_games(level, strategy, games, "bench");
    const double average = strategy.expected_score() - test::mean_of(judged.losses);
    std::printf("%s, %s: mean %.1f, less luck %.1f; covered after",
                variant_of(played).name.text().c_str(), std::string(level).c_str(),
                test::mean_of(judged.scores), average);
    for (const std::size_t run : {3U, 5U, 10U, 20U}) {
      const auto [shown, covered] = test::coverage(played, judged.losses, run, average);
      std::printf(" %zu: %.1f%% of the %.1f%% shown;", run, 100 * covered, 100 * shown);
    }
    std::printf("\n");
    for (std::size_t index = 0; level == casual_level && index < judged.rules.size(); ++index) {
      std::printf("  %.1f%% of %d: %s\n", judged.rules[index].percent(),
                  judged.rules[index].positions,
                  std::string(rules_of_thumb()[index].words.english()).c_str());
    }
  }
}

}  // namespace
}  // namespace chance::yahtzee

int main(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "--bots") {
    chance::yahtzee::measure_bots(chance::yahtzee::rules);
    chance::yahtzee::measure_bots(chance::yahtzee::rule_set("yatzy"));
  } else if (argc > 1 && std::string_view(argv[1]) == "--skill") {
    for (const auto rules : chance::yahtzee::named_rules) chance::yahtzee::measure_skill(rules);
  } else {
    chance::yahtzee::time_solvers();
    chance::yahtzee::time_yatzy();
    chance::yahtzee::time_coach();
  }
}
