// A bot plays, so that the cards are like a person's.
#include "games/yahtzee/training/lessons.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "games/yahtzee/training/habit.hpp"

namespace chance::yahtzee {

std::vector<Decision> lessons(const Strategy& strategy, int number) {
  constexpr std::size_t most = 3;
  constexpr double too_obvious = 10;
  SeedStream source(*Seed::parse("training"), concat(number));
  std::vector<Decision> found;
  for (State state = new_game(strategy.rules()); !state.finished() && found.size() < most;) {
    expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, source)));
    const std::vector<RankedMove> ranking = advise(strategy, state.situation());
    Decision slip = judge(ranking, state.situation(), *bot_move(state, beginner_level, nullptr));
    slip.round = state.round;
    slip.banked = state.card().total();
    // They are spread over the game.
    const bool due = found.empty() || slip.round >= found.back().round + 3;
    if (due && slip.grade() >= Grade::Mistake && slip.loss < too_obvious &&
        grade_for(ranking[1].loss) > Grade::Close &&
        std::ranges::find(found, habit_of(slip), habit_of) == found.end()) {
      found.push_back(std::move(slip));
    }
    expect_ok(Yahtzee::apply(state, *bot_move(state, skilled_level, nullptr)));
  }
  return found;
}

std::vector<Decision> drills(const Strategy& strategy, const RuleOfThumb& rule, int number) {
  SeedStream source(*Seed::parse("drills"), concat(number));
  std::vector<Decision> found;
  for (State state = new_game(strategy.rules()); !state.finished();) {
    expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, source)));
    const Situation at = state.situation();
    const auto breaks = [&](const Move& move) { return rule.heed(at, move) == Heed::Breaks; };
    const bool due = found.empty() || found.back().round < state.round;
    if (due && std::ranges::any_of(choices(at), breaks)) {
      const std::vector<RankedMove> ranking = advise(strategy, at);
      Decision slip =
          judge(ranking, at, std::ranges::find_if(ranking, breaks, &RankedMove::move)->move);
      slip.round = state.round;
      slip.banked = state.card().total();
      if (rule.heed(at, slip.best) == Heed::Follows && slip.is_mistake() &&
          habit_of(slip) == rule.habit) {
        found.push_back(std::move(slip));
      }
    }
    expect_ok(Yahtzee::apply(state, *bot_move(state, casual_level, nullptr)));
  }
  return found;
}

}  // namespace chance::yahtzee
