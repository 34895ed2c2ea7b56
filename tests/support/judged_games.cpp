// One plan a turn serves the judge.
#include "support/judged_games.hpp"

#include <algorithm>
#include <numeric>

#include "games/yahtzee/training/rules_of_thumb.hpp"
#include "games/yahtzee/training/skill.hpp"

namespace chance::test {
namespace {

void tally_rules(std::vector<RuleTally>& tallies, const yahtzee::Situation& at,
                 std::span<const yahtzee::RankedMove> ranking) {
  for (std::size_t index = 0; const yahtzee::RuleOfThumb& rule : yahtzee::rules_of_thumb()) {
    RuleTally& tally = tallies[index++];
    if (!rule.has_a_say(at, ranking)) continue;
    const auto is_right = [&](const yahtzee::RankedMove& ranked) {
      return ranked.loss == 0 && rule.heed(at, ranked.move) == yahtzee::Heed::Follows;
    };
    ++tally.positions;
    tally.right += std::ranges::any_of(ranking, is_right) ? 1 : 0;
  }
}

}  // namespace

JudgedGames judged_games(std::string_view level, const yahtzee::Strategy& strategy, int games,
                         std::string_view seed) {
  using yahtzee::Yahtzee;
  SeedStream source(*Seed::parse(seed), level);
  JudgedGames judged;
  judged.rules.resize(yahtzee::rules_of_thumb().size());
  for (int game = 0; game < games; ++game) {
    yahtzee::State state = new_game(strategy.rules());
    double loss = 0;
    while (!state.finished()) {
      const yahtzee::TurnPlan plan(state.rules, state.card().standing(), strategy);
      do {
        expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, source)));
        const auto ranking = plan.rank(state.dice, state.rolls_left());
        const yahtzee::Move move = *bot_move(state, level, &strategy);
        loss += find_ranked(ranking, move).loss;
        if (level == yahtzee::casual_level) tally_rules(judged.rules, state.situation(), ranking);
        expect_ok(Yahtzee::apply(state, move));
      } while (state.rolls_made > 0);
    }
    judged.scores.push_back(state.card().total());
    judged.losses.push_back(loss);
  }
  return judged;
}

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Coverage coverage(yahtzee::RuleSet rules, std::span<const double> losses, std::size_t run,
                  double average) {
  double covered = 0;
  double shown = 0;
  double runs = 0;
  for (; losses.size() >= run; losses = losses.subspan(run), ++runs) {
    const auto skill = skill_of(rules, losses.first(run));
    if (!skill) continue;
    ++shown;
    covered += skill->least <= average && average <= skill->most ? 1 : 0;
  }
  return {shown / runs, covered / shown};
}

}  // namespace chance::test
