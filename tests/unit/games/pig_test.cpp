// The rules of Pig.
#include "games/pig/pig.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/mentions.hpp"

namespace chance::pig {
namespace {

using test::Mentions;

State after(std::string_view moves, State state = {}) {
  for (const std::string_view move : split(moves, ","))
    REQUIRE(Pig::apply(state, *Pig::parse(move)));
  return state;
}

std::string refusal(State state, std::string_view text) {
  const auto move = Pig::parse(text);
  return move ? Pig::apply(state, *move).error().message : move.error().message;
}

TEST_CASE("in Pig a hold banks the turn, and a 1 loses only the turn") {
  const State held = after("roll, die 4, roll, die 6, hold");
  CHECK(Pig::scores(held) == std::vector{10, 0});
  CHECK(Pig::turn(held) == Turn::player(1));

  const State lost = after("roll, die 1, roll, die 5, roll, die 1", held);
  CHECK(Pig::scores(lost) == std::vector{10, 0});
  CHECK(Pig::turn(lost) == Turn::player(1));
}

TEST_CASE("Pig is won by banking 100, not by reaching it") {
  const State close = after("roll, die 3", {.banked = {97, 99}});
  CHECK_FALSE(close.winner());
  CHECK(after("hold", close).winner() == 0);
  CHECK(after("roll, die 1, roll, die 2, hold", close).winner() == 1);
  CHECK(refusal(after("hold", close), "roll") == Mentions("over"));
}

TEST_CASE("Pig's luck is labelled by seat, turn and roll") {
  CHECK(Pig::chance_label(after("roll")) == "pig:1:1:1");
  CHECK(Pig::chance_label(after("roll, die 1, roll, die 2, roll")) == "pig:2:1:2");
  CHECK(Pig::chance_label(after("roll, die 1, roll, die 1, roll")) == "pig:1:2:1");
}

TEST_CASE("Pig names what is wrong with a move") {
  CHECK(refusal({}, "hold") == Mentions("at least once"));
  CHECK(refusal({}, "die 3") == Mentions("roll or hold first"));
  CHECK(refusal(after("roll"), "roll") == Mentions("must land"));
  CHECK(refusal(after("roll"), "die 7") == Mentions("1 to 6"));
  CHECK(refusal({}, "roll 2") == Mentions("roll, hold"));
}

}  // namespace
}  // namespace chance::pig
