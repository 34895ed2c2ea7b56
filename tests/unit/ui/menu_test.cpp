// The menu's groups.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/driver.hpp"
#include "ui/games/registry.hpp"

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
    CHECK(std::ranges::count(frame.nodes, "tile", &ui::Node::look) == std::ssize(ui::all_tiles()));
    CHECK(driver.find("The game of 21")->rect.y == driver.find("St. Petersburg Lottery")->rect.y);
    CHECK(driver.find("The game of 21") < driver.find("Dice and cards"));
    CHECK(driver.find("Dice and cards") < driver.find("War"));
    CHECK(driver.find("War") < driver.find("With friends"));
    CHECK(driver.find("With friends") < driver.find("Score pad"));
    CHECK(driver.find("Score pad") < driver.find("Play better"));
    CHECK(driver.find("Play better") < driver.find("Yahtzee Advisor"));
    CHECK(driver.find("Dice and cards")->rect.bottom() < frame.find("menu-tiles")->rect.bottom());
  }
}

TEST_CASE("a small phone shows every game, the pad and play with friends without scrolling") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  driver.resize({375, 553});
  for (const char* name : {"Pig", "Score pad", "Play a friend"}) {
    INFO("The tiles above have pushed ", std::string(name), " out of sight: see menu_layout.cpp");
    CHECK(driver.find(name)->rect.bottom() <= driver.frame().find("menu-tiles")->rect.bottom());
  }
}

}  // namespace
}  // namespace chance::test
