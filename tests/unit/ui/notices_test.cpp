// Notices, over every screen and dialog. The driver checks that none covers a control.
#include <doctest/doctest.h>

#include <algorithm>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "ui/screens/screen_list.hpp"

namespace chance::test {
namespace {

constexpr auto warnings = std::to_array<std::string_view>(
    {"Storage is full.",
     "A saved game could not be read. It was made by a later release, which has rules that this "
     "one does not know. It has been set aside exactly as it was found, and you can download it, "
     "try it again or delete it in Settings."});

std::vector<ui::Rect> places_of_controls(const ui::Frame& frame) {
  std::vector<ui::Rect> places;
  for (const ui::Node& node : frame.nodes) {
    if (node.is_control() && !node.id.starts_with("notice")) places.push_back(node.rect);
  }
  return places;
}

void try_warnings(Driver& driver) {
  for (const ScreenSize size : viewports) {
    driver.resize(size);
    const std::vector<ui::Rect> before = places_of_controls(driver.frame());
    for (const std::string_view warning : warnings) {
      driver.app().notices().warn(std::string(warning));
      driver.wait(0);
      CHECK(driver.shows(warning));
      CHECK(places_of_controls(driver.frame()) == before);
      driver.click("Dismiss");
    }
  }
}

TEST_CASE("a notice covers no control and moves none, on any screen") {
  FakePlatform platform;
  Driver driver(platform);
  for (const ui::ListedScreen& screen : ui::all_screens()) {
    driver.go(concat("#/", screen.page));
    driver.wait(0);
    try_warnings(driver);
  }
}

TEST_CASE("a game's dialogs fit every size, and have room for a notice") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee");
  const auto try_and_close = [&] {
    try_warnings(driver);
    driver.click("Close");
  };
  driver.click("New game");
  while (driver.shows("Add a player")) driver.click("Add a player");
  CHECK(driver.shows("Player 6’s name"));
  try_and_close();
  for (const char* dialog : {"How to play", "More"}) {
    driver.click(dialog);
    try_and_close();
  }
  driver.click("More");
  driver.click("Share");
  try_and_close();
  driver.click("More");
  driver.click("Check the dice");
  try_and_close();
}

TEST_CASE("a warning that is too long for any free place opens in full") {
  FakePlatform platform;
  Driver driver(platform, "#/games", viewports.front());
  driver.app().notices().warn(std::string(warnings.back()));
  driver.wait(0);
  driver.click("Read more");
  CHECK(driver.find("Notice")->role == ui::Role::Dialog);
  CHECK(driver.find(warnings.back())->rect.height > 0);
  driver.try_viewports();
  driver.click("Close");
  CHECK_FALSE(driver.shows("Notice"));
}

TEST_CASE("a notice that is told again is spoken again, and stays its full time") {
  FakePlatform platform;
  Driver driver(platform);
  for (int times = 0; times < 2; ++times) {
    driver.app().notices().tell("Link copied.");
    driver.wait(0);
    driver.wait(4);
  }
  CHECK(driver.heard() == Mentions("Link copied.\nLink copied."));
  CHECK(driver.shows("Link copied."));
}

TEST_CASE("a notice ends when the player moves on, unless its trouble lasts") {
  FakePlatform platform;
  Driver driver(platform, "#/nowhere");
  driver.click("Roll");
  CHECK(driver.shows("There is no page*"));
  driver.wait(60);
  CHECK(driver.shows("There is no page*"));
  driver.click("Roll");
  CHECK_FALSE(driver.shows("Notice"));

  driver.app().notices().alert("Storage is full.");
  driver.go("#/advisor?dice=7");
  CHECK(driver.shows("That address holds no position*"));
  driver.go("#/games");
  driver.send({.id = "to-exit"});
  CHECK(driver.shows("We will now exit*"));
  driver.go("#/pig");
  driver.wait(3);
  driver.click("Roll*");
  CHECK(driver.shows("Storage is full."));
  driver.click("Dismiss");
  CHECK_FALSE(driver.shows("Notice"));
}

TEST_CASE("the notice that a hint brings does not cover the hint") {
  for (const char* game : {"word", "21"}) {
    for (const float scale : {1.0F, 1.5F}) {
      FakePlatform platform;
      Driver driver(platform, concat("#/", game, "?seed=demo"), small_phone);
      driver.scale_text(scale);
      driver.settle();
      driver.click("Hint");
      const auto& nodes = driver.frame().nodes;
      const auto hint = std::ranges::find(nodes, "advice", &ui::Node::look);
      REQUIRE(hint != nodes.end());
      CHECK(hint->rect.intersection(driver.frame().find("notice")->rect).height < 1);
    }
  }
}

TEST_CASE("a notice covers no player’s name or score") {
  FakePlatform platform;
  Driver driver(platform);
  for (const char* game : {"yahtzee", "pad", "war", "word", "21", "pig"}) {
    driver.go(concat("#/", game));
    for (const ScreenSize size : viewports) {
      driver.resize(size);
      for (const std::string_view warning : warnings) {
        driver.app().notices().warn(std::string(warning));
        driver.wait(0);
        const ui::Rect box = driver.frame().find("notice")->rect;
        for (const ui::Node& node : driver.frame().nodes) {
          const bool has_words = !node.is_container() && node.role != ui::Role::Image;
          if (!has_words || node.name.find("Player ") == std::string::npos) continue;
          CAPTURE(concat(game, " at ", fixed(size.width, 0), ": ", node.name));
          CHECK(node.rect.intersection(box).height < 1);
        }
        driver.click("Dismiss");
      }
    }
  }
}

}  // namespace
}  // namespace chance::test
