// The lottery, and the game of 21 with its bots.
#include <doctest/doctest.h>

#include <set>

#include "games/lottery/lottery.hpp"
#include "games/twenty_one/strategy.hpp"
#include "support/playing.hpp"

namespace chance {
namespace {

using lottery::Lottery;
using test::after;
using test::refusal;
using twenty_one::TwentyOne;

TEST_CASE("the lottery is won only if the first 1 is the flip that was called") {
  const auto won = after<Lottery>({"call 3", "flip 0", "flip 0", "flip 1"});
  const auto early = after<Lottery>({"call 3", "flip 0", "flip 1"});
  const auto never = after<Lottery>({"call 2", "flip 0", "flip 0"});
  CHECK(Lottery::scores(won) == std::vector{1});
  CHECK(explain(won) == "The first 1 came on flip 3, just as called.");
  CHECK(Lottery::scores(early) == std::vector{0});
  CHECK(explain(early) == "The first 1 came on flip 2, before flip 3.");
  CHECK(Lottery::scores(never) == std::vector{0});
  CHECK(explain(never) == "No 1 came in 2 flips.");
  for (const auto& state : {won, early, never}) CHECK(Lottery::turn(state) == Turn::over());
}

TEST_CASE("the lottery takes whole numbers from 1 to a million") {
  CHECK(*lottery::parse_call(" +7 ") == 7);
  CHECK(*lottery::parse_call("1,000,000") == 1'000'000);
  for (const char* text : {"", "0", "-1", "2.5", "2,5", "1e3", "four", "1000001", "1 2",
                           "123456789012345678901234567890"}) {
    CAPTURE(text);
    CHECK(lottery::parse_call(text).error().message.find("1 to 1,000,000") != std::string::npos);
  }
}

TEST_CASE("the lottery's odds are right far past where a double underflows") {
  CHECK(lottery::odds_text(1) == "1 in 2");
  CHECK(lottery::odds_text(30) == "1 in 1,073,741,824");
  CHECK(lottery::odds_text(100) == "about 1 in 1.3 × 10³⁰");
  CHECK(lottery::odds_text(485) == "about 1 in 1.0 × 10¹⁴⁶");
  CHECK(lottery::odds_text(1075) == "about 1 in 4.0 × 10³²³");
  CHECK(lottery::odds_text(1'000'000) == "about 1 in 9.9 × 10³⁰¹⁰²⁹");
}

twenty_one::State at_number(int number) { return {.starter = 1, .said = {number}}; }

twenty_one::State with(twenty_one::State state, const twenty_one::Move& move) {
  REQUIRE(TwentyOne::apply(state, move));
  return state;
}

TEST_CASE("in 21 the starter has said 1, and whoever says 21 loses") {
  CHECK(TwentyOne::turn(after<TwentyOne>({"start 1"})) == Turn::player(1));
  CHECK(TwentyOne::turn(after<TwentyOne>({"start 2"})) == Turn::player(0));
  CHECK(refusal<TwentyOne>(at_number(19), "add 3") ==
        "That would make 22, and you may not go past 21.");
  CHECK(TwentyOne::legal_moves(at_number(20)).size() == 1);
  CHECK(TwentyOne::scores(after<TwentyOne>({"add 2"}, at_number(19))) == std::vector{0, 1});
}

// For each number, whether the player to move can force a win, from the rules alone.
std::array<bool, 22> search_21() {
  std::array<bool, 22> mover_wins{};
  mover_wins[21] = true;
  for (int number = 20; number >= 1; --number) {
    for (const auto& move : TwentyOne::legal_moves(at_number(number))) {
      if (!mover_wins[with(at_number(number), move).number()]) mover_wins[number] = true;
    }
  }
  return mover_wins;
}

TEST_CASE("the perfect bot and the hint of 21 keep every won position") {
  const auto mover_wins = search_21();
  SeedStream source = test::fixed_stream("21");
  for (int number = 1; number <= 20; ++number) {
    CAPTURE(number);
    const auto state = at_number(number);
    CHECK(winning_step(state).has_value() == mover_wins[number]);
    for (int trial = 0; trial < 10; ++trial) {
      const int said = with(state, bot_move(state, duel::perfect_bot, source)).number();
      CHECK(mover_wins[said] != mover_wins[number]);
    }
  }
  CHECK(hint(at_number(1)).starts_with("Add 3 to say 4."));
  CHECK(hint(at_number(4)).starts_with("No move forces a win."));
}

TEST_CASE("the easy bot of 21 wanders, but takes a win that is in reach") {
  SeedStream source = test::fixed_stream("21");
  std::set<int> steps;
  for (int trial = 0; trial < 30; ++trial) {
    steps.insert(bot_move(at_number(5), duel::easy_bot, source).number);
  }
  CHECK(steps == std::set{1, 2, 3});
  for (const int number : {17, 18, 19}) {
    CHECK(bot_move(at_number(number), duel::easy_bot, source).number == 20 - number);
  }
}

TEST_CASE("21 is decided where the winner's run of multiples of 4 began") {
  using twenty_one::State;
  CHECK(deciding_index(State{0, {1, 4, 5, 8, 11, 12, 13, 16, 19, 20, 21}}) == 1);
  CHECK(deciding_index(State{0, {1, 4, 7, 9, 10, 12, 15, 16, 18, 20, 21}}) == 5);
  CHECK(deciding_index(State{0, {1, 4, 7, 10, 13, 16, 18, 21}}) == 7);
}

}  // namespace
}  // namespace chance
