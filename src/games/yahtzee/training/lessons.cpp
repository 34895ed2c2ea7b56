// The Skilled bot plays, so that the cards are like a person's, and the Beginner says what it would
// do.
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
    Decision slip = judge(ranking, state.situation(), *bot_move(state, "beginner", nullptr));
    slip.round = state.round;
    slip.banked = state.card().total();
    // They are spread over the game.
    const bool due = found.empty() || slip.round >= found.back().round + 3;
    if (due && slip.grade() >= Grade::Mistake && slip.loss < too_obvious &&
        grade_for(ranking[1].loss) > Grade::Close &&
        std::ranges::find(found, habit_of(slip), habit_of) == found.end()) {
      found.push_back(std::move(slip));
    }
    expect_ok(Yahtzee::apply(state, *bot_move(state, "skilled", nullptr)));
  }
  return found;
}

}  // namespace chance::yahtzee
