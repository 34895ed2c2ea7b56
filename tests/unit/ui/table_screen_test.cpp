// The table, played through its widgets.
#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "ui/art/card_art.hpp"

namespace chance::test {
namespace {

// Every card is in view, and no later card covers the corner that names it.
void check_cards_readable(const ui::Frame& frame) {
  const ui::Rect view = frame.find("hands")->rect.inset(-1);
  std::vector<ui::Rect> corners;
  for (const ui::Node& node : frame.nodes) {
    if (node.role != ui::Role::ListItem) continue;
    CHECK(node.rect.width >= 32);
    CHECK((view.contains(node.rect.origin()) &&
           view.contains({node.rect.right(), node.rect.bottom()})));
    int covered = 0;
    for (const ui::Rect corner : corners)
      covered += corner.intersection(node.rect).width > 0 ? 1 : 0;
    CHECK(covered == 0);
    corners.push_back(ui::Rect{node.rect.x, node.rect.y, node.rect.width * ui::card_index_width,
                               node.rect.height * ui::card_index_height}
                          .inset(0.1F));
  }
}

TEST_CASE("Roll names its result, and says how often that happens") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo");
  CHECK(table.find("Result")->value.empty());
  table.try_viewports();

  table.click("Roll");
  CHECK(table.shows("Die 2: 4"));
  CHECK(table.find("Result")->value == "Three of a Kind");
  CHECK(table.shows("15% of rolls"));
  CHECK(table.heard() == Mentions("2, 4, 2, 2, 3: Three of a Kind"));
  table.try_viewports();

  table.press("r");
  CHECK(table.find("Result")->value == "Small Straight");
}

TEST_CASE("one hand of 52 is readable at every size, and the empty deck offers a shuffle") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo", phone);
  const ui::Rect deck = table.find("Deck, 52 cards left")->rect;
  for (int card = 0; card < 52; ++card) table.click("Deck, *");
  const std::vector<std::string> hand = table.children("Hand 1");
  CHECK(std::set(hand.begin(), hand.end()).size() == 52);
  CHECK(table.find("Deck, 0 cards left")->rect == deck);
  CHECK(table.shows("The deck is empty"));
  CHECK(table.find("Shuffle")->primary);
  for (const ScreenSize size : all_sizes) {
    table.resize(size);
    check_cards_readable(table.frame());
  }

  table.click("Deck, *");
  CHECK(table.children("Hand 1") == hand);
  table.click("Shuffle");
  CHECK(table.children("Hand 1").empty());
  table.click("Undo");
  CHECK(table.children("Hand 1") == hand);
}

TEST_CASE("a hand of nine lies in one row on a laptop") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo", laptop);
  for (int card = 0; card < 9; ++card) table.click("Deck, *");
  const std::vector<std::string> hand = table.children("Hand 1");
  CHECK(table.find(hand.front())->rect.y == table.find(hand.back())->rect.y);
  check_cards_readable(table.frame());
}

TEST_CASE("six hands of eight are readable at every size") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo", phone);
  for (int hands = 1; hands < 6; ++hands) table.click("More hands");
  CHECK(table.find("More hands")->disabled);
  table.click("More");
  table.try_viewports();
  for (int cards = 5; cards < 8; ++cards) table.click("More cards");
  CHECK(table.find("More cards")->disabled);
  table.click("Deal 8 each");
  CHECK(table.children("Hand 6").size() == 8);
  for (const ScreenSize size : all_sizes) {
    table.resize(size);
    check_cards_readable(table.frame());
  }

  table.click("Deal to hand 4");
  CHECK(table.children("Hand 4").size() == 9);
  CHECK(table.shows("Deal to hand 1 (next)"));
}

TEST_CASE("the dice and the deck link to their experiments") {
  FakePlatform platform;
  Driver table(platform);
  CHECK(table.find("Odds of the dice")->value == "#/odds?experiment=roll");
  table.click("Odds of the deck");
  CHECK(table.app().router().route().parameter("experiment") == "deck");
}

TEST_CASE("the first screen leads to Yahtzee and the daily game at every size") {
  FakePlatform platform;
  Driver table(platform);
  for (const ScreenSize size : viewports) {
    table.resize(size);
    CHECK(table.shows("Odds of the dice"));
    CHECK(table.find("Yahtzee")->value == "#/yahtzee");
    CHECK(table.find("Daily Yahtzee")->value == "#/daily");
    CHECK(table.find("Roll") < table.find("Deck, *"));
    CHECK(table.find("Deck, *") < table.find("Yahtzee"));
  }
}

TEST_CASE("one line under the table says what to do now, and moves nothing as it changes") {
  for (const bool has_recent_sets : {false, true}) {
    for (const ScreenSize size : {small_phone, viewports[2], viewports[6], laptop}) {
      FakePlatform platform;
      Driver table(platform, has_recent_sets ? "#/?dice=2d6" : "#/", size);
      table.click("Roll");
      const std::string address = has_recent_sets ? "#/?dice=5d6" : "#/";
      table.go(address);
      REQUIRE(table.shows("2d6") == has_recent_sets);
      CHECK((table.shows("Play today’s game") || table.find("Daily Yahtzee")->value == "#/daily"));
      const std::pair before(table.find("Roll")->rect, table.find("Deck, *")->rect);

      table.go("#/21");
      table.click("Say 2");
      table.go(address);
      CHECK_FALSE(table.shows("Play today’s game"));
      CHECK(std::pair(table.find("Roll")->rect, table.find("Deck, *")->rect) == before);
      CHECK(table.find("Continue *") > table.find("Deck, *"));
      if (size.width == laptop.width) table.try_viewports();
      table.click("Continue *");
      CHECK(table.app().router().route().page == "21");
    }
  }
}

TEST_CASE("Sort puts a hand in order") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo");
  for (int card = 0; card < 3; ++card) table.press("d");
  table.click("Sort");
  CHECK(table.children("Hand 1") ==
        std::vector<std::string>{"Queen of Clubs", "10 of Diamonds", "4 of Spades"});
}

TEST_CASE("frames are asked for while something moves, and then no more") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo");
  table.allow_motion();
  table.wait(1);
  CHECK_FALSE(table.frame().wake_at);
  for (const std::string_view name : {"Roll", "Deck, *", "Shuffle"}) {
    table.click(name);
    table.wait(0.1);
    CHECK(table.frame().wake_at);
    table.wait(1);
    CHECK_FALSE(table.frame().wake_at);
  }
}

TEST_CASE("a face-down card is never named") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo");
  table.click("Deck, *");
  std::vector<std::string> named;
  for (const ui::Node& node : table.frame().nodes) {
    for (const Card card : new_deck()) {
      if (node.name + node.value == Mentions(card_name(card))) named.push_back(card_name(card));
    }
  }
  CHECK(named == std::vector<std::string>{"10 of Diamonds"});
}

}  // namespace
}  // namespace chance::test
