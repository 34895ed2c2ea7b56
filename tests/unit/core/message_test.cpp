// Messages: their holes and plural forms.
#include "base/message.hpp"

#include <doctest/doctest.h>

namespace chance {

TEST_CASE("holes are filled in the order in which they first come") {
  CHECK(tr("{name} has {points}, {name}!", "Ann", 7) == "Ann has 7, Ann!");
  CHECK(msg("{low} to {high}")(1, 6) == "1 to 6");
  CHECK(refuse("No {thing}.", std::string("dice")).message == "No dice.");
}

TEST_CASE("a value that looks like a hole stays text") {
  CHECK(tr("{name} has {points}", "{points}", 7) == "{points} has 7");
}

TEST_CASE("the count chooses the form, and is not among the other values") {
  const auto held = [](int cards) {
    return tr_n("{name} holds a card", "{count} cards are with {name}", cards, "Ann");
  };
  CHECK(held(1) == "Ann holds a card");
  CHECK(held(0) == "0 cards are with Ann");
  CHECK(held(1200) == "1,200 cards are with Ann");
}

}  // namespace chance
