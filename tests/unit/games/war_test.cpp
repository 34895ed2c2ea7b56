// War's battles, wars and short piles.
#include "games/war/war.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/playing.hpp"

namespace chance::war {
namespace {

using test::after;
using test::refusal;

Pile pile_from_top(std::string_view text) {
  Cards cards = *parse_cards(text);
  std::reverse(cards.begin(), cards.end());
  return Pile(cards);
}

State with_piles(std::string_view first, std::string_view second, int cards_down = 3) {
  State state;
  state.phase = Phase::Ready;
  state.cards_down = cards_down;
  state.side(0).draw = pile_from_top(first);
  state.side(1).draw = pile_from_top(second);
  return state;
}

State battle(const State& state) { return after<War>({"battle"}, state); }

// In brackets if face down.
std::string laid(const State& state, int seat) {
  std::string text;
  int index = 0;
  for (const Card card : state.side(seat).laid.cards()) {
    const std::string code = format_cards(std::span(&card, 1));
    text += state.side(seat).is_face_up(index++) ? code : concat('(', code, ')');
  }
  return text;
}

TEST_CASE("war deals alternately from the top") {
  const State state = battle(after<War>({"order " + format_cards(new_deck())}));
  CHECK(laid(state, 0) == "AC");
  CHECK(laid(state, 1) == "2C");
  CHECK(state.side(0).held() == 27);
  CHECK(state.side(1).held() == 25);
}

TEST_CASE("in war aces are high and suits do not count") {
  CHECK(battle(with_piles("AC 2C", "KS 3S")).taker == 0);
  CHECK(battle(with_piles("10S 2C", "JC 3S")).taker == 1);
  CHECK(battle(with_piles("9C 2C", "9S 3S")).wars == 1);
}

TEST_CASE("a double war is one battle") {
  const State state = battle(with_piles("7C 2C 3C 4C 9C 5C 6C 8C KC AC",  //
                                        "7D 2D 3D 4D 9D 5D 6D 8D QD AD"));
  CHECK(laid(state, 0) == "7C(2C)(3C)(4C)9C(5C)(6C)(8C)KC");
  CHECK(state.battles == 1);
  CHECK(state.wars == 2);
  CHECK(state.side(0).won.size() == 18);
  CHECK(state.side(1).held() == 1);
  CHECK(state.phase == Phase::Ready);
}

TEST_CASE("a war can be fought with one card down") {
  CHECK(War::start({2, {{"down", "1"}}}).cards_down == 1);
  CHECK(laid(battle(with_piles("7C 2C KC 3C 4C", "7D 2D QD 3D 4D", 1)), 1) == "7D(2D)QD");
}

TEST_CASE("a player who is short in a war keeps one card to turn up") {
  const State state = battle(with_piles("7C 2C AC", "7D 2D 3D 4D 5D 6D"));
  CHECK(laid(state, 0) == "7C(2C)AC");
  CHECK(laid(state, 1) == "7D(2D)(3D)(4D)5D");
  CHECK(state.side(0).held() == 8);
  CHECK(laid(battle(with_piles("7C AC", "7D 2D 3D 4D 5D 6D")), 0) == "7CAC");
}

TEST_CASE("a player with no card to answer a war loses everything") {
  const State second_wins = battle(with_piles("7C", "7D 2D 3D 4D 5D"));
  CHECK(War::scores(second_wins) == std::vector{0, 1});
  CHECK(second_wins.side(1).held() == 6);

  const State first_wins = battle(with_piles("7C 2C 3C 4C 9C 5C", "7D 9D"));
  CHECK(first_wins.winner() == 0);
  CHECK(first_wins.side(0).held() == 8);
}

TEST_CASE("war is drawn when neither has a card to turn up") {
  const State state = battle(with_piles("7C 2C 9C", "7D 9D"));
  CHECK(War::turn(state) == Turn::over());
  CHECK(War::scores(state) == std::vector{0, 0});
  CHECK(state.side(0).held() + state.side(1).held() == 5);
}

TEST_CASE("won cards are shuffled only when needed, also in the middle of a war") {
  State state = with_piles("7C 2C", "7D 2D 3D 4D 5D 6D");
  state.side(0).won = pile_from_top("AS KS 3S");
  state = battle(state);
  CHECK(War::turn(state) == Turn::chance(0));
  CHECK(War::chance_label(state) == "war:1:1");
  CHECK(refusal<War>(state, "battle") == "Cards must be shuffled first.");
  CHECK(refusal<War>(state, "shuffle AS KS KS").starts_with("The shuffle must hold exactly"));
  CHECK(refusal<War>(state, "shuffle AS KS").starts_with("The shuffle must hold exactly"));

  state = after<War>({"shuffle 3S KS AS"}, state);
  CHECK(laid(state, 0) == "7C(2C)(3S)(KS)AS");
  CHECK(state.taker == 0);
}

TEST_CASE("war refuses a deck that is not the 52 cards") {
  const std::string deck = format_cards(new_deck());
  CHECK(refusal<War>(State(), "order AS KS") == "The deck must hold each of the 52 cards once.");
  CHECK(refusal<War>(State(), concat("order ", deck, " AS")) == "There are 52 cards, not 53.");
}

bool holds_whole_deck(const State& state) {
  Cards cards;
  const auto add = [&](const Pile& pile) {
    cards.insert(cards.end(), pile.cards().begin(), pile.cards().end());
  };
  for (const Side& side : state.sides) {
    add(side.draw);
    add(side.won);
    if (state.phase == Phase::Shuffling) add(side.laid);
  }
  static const Cards deck = new_deck();
  return same_cards(cards, deck);
}

TEST_CASE("war keeps its 52 cards after every move") {
  SeedStream source = test::fixed_stream("war");
  int double_wars = 0;
  int short_wars = 0;
  for (int game = 0; game < 30; ++game) {
    State state;
    while (state.phase != Phase::Over) {
      const Move move = state.phase == Phase::Ready ? Move{} : War::sample(state, source);
      REQUIRE(War::apply(state, move));
      REQUIRE(holds_whole_deck(state));
      if (!state.taker) continue;
      double_wars += state.wars > 1 ? 1 : 0;
      short_wars += state.side(0).laid.size() != state.side(1).laid.size() ? 1 : 0;
    }
    CHECK(state.side(state.winner().value_or(0)).held() == deck_size);
  }
  CHECK(double_wars > 0);
  CHECK(short_wars > 0);
}

}  // namespace
}  // namespace chance::war
