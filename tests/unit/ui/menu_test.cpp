// The menu's groups.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/driver.hpp"
#include "ui/screens/menu/menu_tiles.hpp"

namespace chance::test {
namespace {

// The driver fails any frame in which a tile has no room for its blurb.
TEST_CASE("Play a friend opens on its list of games, which the focus does not scroll away") {
  FakePlatform platform;
  Driver driver(platform, "#/friend", {375, 553});
  driver.type("Your name", "Ann");
  driver.click("Invite");
  driver.click("Copy link");
  driver.go("#/friend");
  driver.settle();
  CHECK(driver.frame().focus == driver.find("Yahtzee: 1 of 2 seated")->id);
}

TEST_CASE("the menu has every tile once, under its group's heading, and the first three in sight") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  for (const ScreenSize size : viewports) {
    driver.resize(size);
    const ui::Frame& frame = driver.frame();
    CHECK(std::ranges::count(frame.nodes, "tile", &ui::Node::look) == std::ssize(ui::menu_tiles()));
    CHECK(driver.find("The game of 21")->rect.y == driver.find("St. Petersburg Lottery")->rect.y);
    std::vector<const ui::Node*> in_order;
    for (const char* name :
         {"St. Petersburg Lottery", "First to a Word", "The game of 21", "Play now", "Yahtzee",
          "Pig", "Play together", "Play a friend", "Keep score with real dice", "Score pad",
          "Get better", "Yahtzee Advisor", "Learn the odds", "Shuffles"}) {
      in_order.push_back(driver.find(name));
    }
    CHECK(in_order.front() != nullptr);
    CHECK(std::ranges::is_sorted(in_order));
    CHECK(driver.find("Play now")->rect.bottom() < frame.find("menu-tiles")->rect.bottom());
  }
  driver.try_viewports();
}

TEST_CASE("a tile opens the card or the experiment that it names") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  for (const auto& [tile, card] : {std::pair("Farkle pad", "farkle"), {"Blank pad", "blank"}}) {
    driver.click(tile);
    CHECK(std::ranges::count(driver.app().current_record()->options, Option{"card", card}) == 1);
    driver.go("#/games");
  }
  driver.click("Shuffles");
  CHECK(driver.shows("Each shuffle swaps*"));
  driver.go("#/games");
  driver.click("Dice by the million");
  CHECK(driver.shows("Add two dice.*"));
}

TEST_CASE("a small phone shows every game, the pads and play with friends without scrolling") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  driver.resize({375, 553});
  for (const char* name : {"Pig", "Play a friend", "Score pad", "Blank pad"}) {
    INFO("The tiles above have pushed ", std::string(name),
         " out of sight: see rows_of() in menu_layout.cpp");
    CHECK(driver.find(name)->rect.bottom() <= driver.frame().find("menu-tiles")->rect.bottom());
  }
}

}  // namespace
}  // namespace chance::test
