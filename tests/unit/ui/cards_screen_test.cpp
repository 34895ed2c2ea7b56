// The table's cards, played through their widgets.
#include <doctest/doctest.h>

#include <algorithm>
#include <optional>

#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::test {
namespace {

// Whether any card's name can be read or has been heard.
bool names_a_card(const Driver& driver, std::size_t heard_from) {
  std::string said = driver.heard().substr(heard_from);
  for (const ui::Node& node : driver.frame().nodes) said += node.name + node.value + '\n';
  return std::ranges::any_of(new_deck(),
                             [&](Card card) { return said == Mentions(card_name(card)); });
}

TEST_CASE("a card is played to the pile, taken back and drawn, and all of it is undone") {
  FakePlatform platform;
  Driver cards(platform, "#/?seed=demo", viewports.front());
  cards.press("d");
  cards.press("d");
  cards.tap_after(1000, cards.find("10 of Diamonds")->rect.centre());
  cards.click("4 of Spades");
  CHECK_FALSE(cards.shows("4 of Spades"));
  cards.click("Draw a card, 50 cards left");
  CHECK(cards.shows("Queen of Clubs"));
  cards.try_viewports();
  cards.click("Take from the pile: 4 of Spades");
  CHECK(cards.shows("4 of Spades"));

  for (int move = 0; move < 3; ++move) cards.click("Undo");
  cards.click("Table");
  CHECK(cards.children("Hand 1") == std::vector<std::string>{"10 of Diamonds", "4 of Spades"});
}

TEST_CASE("a phone is passed round, and shows a hand only when asked") {
  FakePlatform platform;
  Driver cards(platform, "#/?seed=demo", viewports.front());
  cards.go("#/cards");
  for (const char* name : {"Deal…", "More hands", "Hands face down"}) cards.click(name);
  cards.try_viewports();
  cards.click("Deal 5 each");
  CHECK_FALSE(names_a_card(cards, 0));
  cards.click("Show hand 1");
  CHECK(cards.shows("10 of Diamonds"));

  const std::size_t heard = cards.heard().size();
  cards.click("Hide and pass on");
  CHECK(cards.shows("Show hand 2"));
  cards.click("Draw a card*");
  CHECK_FALSE(names_a_card(cards, heard));
  cards.try_viewports();
  cards.click("Show hand 2");
  cards.go("#/");
  CHECK(cards.children("Hand 2") == std::vector<std::string>(6, "Face-down card"));
  // Hand 2 was left face up, but on the table nobody has picked it up.
  cards.click("Deal to hand 2*");
  CHECK_FALSE(names_a_card(cards, heard));
}

TEST_CASE("Undo turns to the hand that was in view when the move was made") {
  FakePlatform platform;
  std::optional<Driver> cards(std::in_place, platform, "#/?seed=demo", viewports.front());
  cards->go("#/cards");
  for (const char* name : {"Deal…", "More hands", "Deal 5 each", "Hide and pass on", "Show hand 2",
                           "Draw a card*", "Hide and pass on"})
    cards->click(name);
  SUBCASE("at once") {}
  SUBCASE("from another hand") { cards->click("Hand 2, 6 cards"); }
  SUBCASE("after a reload") {
    cards.emplace(platform, "#/cards", viewports.front());
    cards->click("Bring back the last table");
  }
  for (const char* hand : {"Hand 2, 6 cards", "Hand 2, 5 cards", "Hand 2, 5 cards"}) {
    cards->click("Undo");
    CHECK(cards->find(hand)->pressed == true);
  }
  cards->click("Undo");
  CHECK(cards->shows("10 of Diamonds"));
  for (const Card card : cards->app().table().deck().hands[1])
    CHECK_FALSE(cards->shows(card_name(card)));
}

TEST_CASE("every card of a whole deck can be touched, and an empty deck takes the pile") {
  FakePlatform platform;
  Driver cards(platform, "#/cards", viewports.front());
  for (const char* name : {"Deal…", "Two jokers"}) cards.click(name);
  cards.press("Escape");
  for (int card = 0; card < 54; ++card) cards.press("d");
  cards.try_viewports();
  for (const char* name : {"Red joker", "Black joker", "Shuffle the pile*", "Draw a card*"})
    cards.click(name);
  CHECK(cards.shows("Red joker"));
  CHECK(cards.shows("Take from the pile: Black joker"));
}

TEST_CASE("a hand of five says its poker name, and how rare that is with the deck in use") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo", viewports.front());
  for (const char* name : {"More", "Deal 5 each"}) table.click(name);
  CHECK(table.shows("One Pair · 42% of hands"));
  table.try_viewports();
  for (const char* name : {"More", "32 cards, from 7 to Ace", "Deal 5 each"}) table.click(name);
  CHECK(table.shows("Deck, 27 cards left"));
  CHECK(table.shows("High Card · 26% of hands"));
}

TEST_CASE("a reload shuffles afresh, and one press brings back the last table") {
  FakePlatform platform;
  std::vector<std::string> hand;
  {
    Driver before(platform);
    CHECK_FALSE(before.shows("Bring back the last table"));
    for (int card = 0; card < 3; ++card) before.press("d");
    hand = before.children("Hand 1");
  }
  Driver after(platform);
  CHECK(after.shows("Deck, 52 cards left"));
  after.try_viewports();
  SUBCASE("at once") {}
  SUBCASE("after a slip on the deck") {
    after.press("d");
    CHECK(after.children("Hand 1").front() != hand.front());
    after.click("Deal…");
  }
  after.click("Bring back the last table");
  CHECK(after.children("Hand 1") == hand);
  after.click("Undo");
  CHECK(after.children("Hand 1").size() == 2);
}

TEST_CASE("a last table that is damaged says so, and leaves the deck as it is") {
  FakePlatform platform;
  platform.storage.store().write({"table.txt", "00\n{"});
  Driver table(platform);
  table.click("Bring back the last table");
  CHECK(table.heard() == Mentions("The last table could not be read."));
  CHECK(table.shows("Deck, 52 cards left"));
}

}  // namespace
}  // namespace chance::test
