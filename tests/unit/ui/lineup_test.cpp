// The dialog that starts a game: its names, and where the focus goes after it.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/driver.hpp"

namespace chance::test {
namespace {

std::string start(Driver& driver) {
  driver.click("Start");
  std::vector<std::string> seats;
  for (const Player& player : driver.app().current_record()->players) {
    seats.push_back(player.is_person() ? player.name : concat(player.name, " (", player.bot, ')'));
  }
  return join(seats, ", ");
}

void choose_kind(Driver& driver, int seat, int kind) {
  driver.send({.id = concat("kind-", seat, '-', kind)});
}

void remember(Driver& driver, std::vector<Player> people) {
  app::Settings settings = driver.app().settings().get();
  settings.remember(app::Lineup{"pad", std::move(people)});
  driver.app().settings().set(settings);
}

TEST_CASE("a bot does not take a person’s name, which comes back with the person") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee");
  driver.click("New game");
  driver.type("Player 1’s name", "Ann");
  driver.type("Player 2’s name", "Hal");
  choose_kind(driver, 1, 1);
  choose_kind(driver, 2, 4);
  CHECK(start(driver) == "Beginner bot (beginner), Hal (expert)");

  driver.click("New game");
  choose_kind(driver, 1, 0);
  driver.type("Player 1’s name", "Ann");
  for (const int kind : {1, 2, 0}) choose_kind(driver, 1, kind);
  choose_kind(driver, 2, 0);
  CHECK(start(driver) == "Ann, Hal");
}

TEST_CASE("a tap on a remembered name never replaces one that was typed") {
  FakePlatform platform;
  Driver driver(platform, "#/pig", viewports.front());
  remember(driver, {{"Ann"}, {"Bo"}});
  driver.click("New game");
  driver.type("Player 1’s name", "Zoe");
  driver.click("Ann");
  driver.click("Bo");
  CHECK(driver.shows("No seat is free*"));
  driver.try_viewports();
  CHECK(start(driver) == "Zoe, Ann");

  driver.click("New game");
  for (const char* name : {"Ann", "Bo"}) driver.click(name);
  CHECK(start(driver) == "Zoe, Bo");

  driver.go("#/lottery");
  driver.click("New game");
  for (const char* name : {"Ann", "Bo"}) driver.click(name);
  CHECK(driver.find("Player 1’s name")->value == "Bo");
  driver.type("Player 1’s name", "Cy");
  driver.click("Ann");
  CHECK(start(driver) == "Cy");
}

TEST_CASE("after Start the focus is on the game, and after any dialog it is somewhere") {
  for (const char* game : {"yahtzee", "yatzy", "pad", "war", "lottery", "word", "21", "pig"}) {
    CAPTURE(game);
    FakePlatform platform;
    Driver driver(platform, concat("#/", game));
    // A tap gives no focus on some phones, and a tap beside the dialog takes it away.
    for (const char* opener : {"help", "more", "new-game"}) {
      driver.send({ui::Event::Kind::Focus});
      driver.send({.id = opener});
      driver.send({ui::Event::Kind::Focus});
      driver.send({.point = {1, 1}});
      CHECK(driver.frame().find(driver.frame().focus) != nullptr);
    }
    driver.click("New game");
    start(driver);
    const ui::Node* const focused = driver.frame().find(driver.frame().focus);
    REQUIRE(focused != nullptr);
    CHECK((focused->primary || focused->role == ui::Role::Title));
  }
}

}  // namespace
}  // namespace chance::test
