// The pad at a family's evening: ten players, Farkle, the blank card and the house rules.
#include <doctest/doctest.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::ui {
namespace {

struct Evening {
  Evening(std::size_t players, std::vector<Option> options) {
    const std::vector<Player> family = {
        {"Ann"},           {"Bo"}, {"Christopher"}, {"Christina"}, {"Grandma Rose"}, {"Maximilian"},
        {"Mary-Margaret"}, {"Ed"}, {"Flo"},         {"Wolfgang"}};
    REQUIRE(driver.app().games().start_game(
        **find_game("pad"),
        {"pad",
         {family.begin(), family.begin() + static_cast<std::ptrdiff_t>(players)},
         std::move(options)}));
    driver.wait(0);
    driver.settle();
  }

  app::GameSession& session() { return driver.app().games().session(**find_game("pad")); }

  void tap(std::string_view keys) {
    for (const std::string_view key : split(keys, ",")) driver.click(key);
  }

  // With the highest of the scores that the pad suggests.
  void play(int turns) {
    for (; turns > 0 && !session().match().finished(); --turns) {
      auto moves = session().match().position().legal_moves();
      std::erase(moves, "finish");
      REQUIRE(session().play(moves.back()));
    }
    driver.wait(0);
    driver.settle();
  }

  test::FakePlatform platform;
  test::Driver driver{platform, "#/pad", test::viewports.front()};
};

TEST_CASE("A turn of Farkle is its digits and Bank, or one tap") {
  Evening table(3, {{"card", "farkle"}, {"target", "1000"}});
  test::Driver& driver = table.driver;
  CHECK(driver.shows("Needs 500 for a first bank"));
  const Point bank = driver.place_of("Bank");
  table.tap("3,50,Bank");
  CHECK(driver.shows("A first bank must be at least 500.*"));
  CHECK(driver.place_of("Bank") == bank);
  driver.try_viewports();
  table.tap("5,50,Bank,Farkle,1,0,00,Bank");
  CHECK(driver.heard() == test::Mentions("Bo farkles in round 1. Total 0. Christopher is next."));
  CHECK(driver.shows("Last turn: needs 500 to win"));
  table.tap("4,50,Bank,Farkle");
  CHECK(driver.shows("Christopher wins with 1,000 points!"));

  const std::string address = driver.app().router().route().fragment();
  driver.go("#/history");
  driver.settle();
  CHECK(driver.shows("Christopher beat 2 others with 1,000*"));
  driver.go(address);
  driver.click("Ann, round 1: 550");
  table.tap("6,00,Correct");
  CHECK(driver.shows("Ann wins with 1,050 points!"));
  table.tap("Undo,Undo");
  CHECK(driver.shows("Ann, Total: 1,000"));
  CHECK(driver.shows("Next: Bo"));
}

TEST_CASE("A house rule is typed on its own keypad, over the pad's") {
  Evening table(2, {{"card", "farkle"}});
  table.tap("House rules,Three pairs*,7,50,OK,Use these rules");
  CHECK(table.session().match().setup().option("three-pairs") == "750");
  CHECK(table.session().record().moves.empty());
}

TEST_CASE("A double tap on Farkle costs one player a turn, and a doubled digit is two") {
  Evening table(3, {{"card", "farkle"}});
  for (const char* key : {"Farkle", "5", "Bank"}) {
    const Point place = table.driver.place_of(key);
    table.driver.tap_after(2000, place);
    table.driver.tap_after(120, place);
    if (key == std::string_view("5")) table.tap("0");
  }
  CHECK(join(table.session().record().moves, ", ") == "write 1 1 0, write 2 1 550");
}

TEST_CASE("The blank card is named, kept from the keyboard, and ended by its players") {
  test::FakePlatform platform;
  test::Driver driver(platform, "#/pad?card=blank", test::viewports.front());
  const auto keys = [&](std::string_view pressed) {
    for (const std::string_view key : split(pressed)) driver.press_after(2000, key);
  };
  keys("1 . 5 Enter");
  CHECK(driver.shows("\"1.5\" is not a number of points."));
  driver.click("Name and rules");
  driver.type("What are you playing?", "Golf");
  driver.click("Lowest wins");
  driver.type("Target", "lots");
  driver.click("Use these rules");
  CHECK(driver.shows("A target is a number*"));
  driver.try_viewports();
  driver.type("Target", "");
  driver.click("Use these rules");
  keys("- 1 2 Enter 7 7 Backspace Enter ArrowLeft ArrowDown 8 Enter");
  CHECK(driver.shows("Player 1 leads by 20"));
  driver.click("Finish the game");
  CHECK(driver.shows("Player 1 wins with *"));
  driver.go("#/history");
  driver.settle();
  CHECK(driver.shows("Golf · Lowest wins"));
  CHECK(driver.shows("Player 1 beat Player 2 −12–8*"));
}

TEST_CASE("Someone joins late, and whoever has left is passed over and is not in the rematch") {
  Evening table(3, {{"card", "blank"}, {"wins", "lowest"}, {"target", "30"}});
  test::Driver& driver = table.driver;
  table.play(3);
  table.tap("Players: join or leave,Ann leaves,Add a player");
  driver.type("Name", "Ivy");
  driver.click("Save");
  CHECK(driver.shows("Ivy, round 1: away, and given 10"));
  CHECK(driver.shows("Next: Bo"));
  table.tap("2,0,Score,3,Score,No score");
  CHECK(driver.shows("Ivy wins with 10 points!"));
  CHECK(driver.children("Ranking").front() == "1st: Ivy, 10 points");
  CHECK(driver.children("Ranking").back().starts_with("Ann: "));
  driver.try_viewports();
  driver.click("Rematch");
  CHECK(join(table.session().match().display_names(), ",") == "Christopher,Ivy,Bo");
  CHECK(driver.shows("Ivy, round 1: empty"));
}

TEST_CASE("Eight become three in one visit, and nobody leads before all have a score") {
  Evening table(8, {{"card", "blank"}, {"wins", "lowest"}});
  test::Driver& driver = table.driver;
  table.tap("Players: join or leave");
  const Point last = driver.place_of("Ed leaves");
  table.tap("Bo leaves,Christopher leaves,Christina leaves,Grandma Rose leaves,Maximilian leaves");
  CHECK(driver.place_of("Ed leaves") == last);
  table.tap("Mary-Margaret leaves,Bo is back,Close,1,3,Score");
  CHECK(driver.shows("Round 1"));
  table.tap("5,Score,7,Score");
  CHECK(driver.shows("Bo leads by 2"));
  table.tap("Rename Ed");
  CHECK(driver.frame().dialog()->name == "Rename Ed");
  driver.try_viewports();
}

TEST_CASE("A phone shows the half of ten five-dice cards whose turn it is, and everyone's totals") {
  Evening table(10, {{"card", "yatzy"}});
  table.play(5);
  CHECK(table.driver.frame().find("grid-boxes") == nullptr);
  CHECK(table.driver.find("Maximilian, Ones: empty")->is_control());
  CHECK_FALSE(table.driver.find("Ann, Yatzy: 50")->is_control());
  table.tap("Card of Ann: 50 points");
  table.driver.click("Ann, Yatzy: 50");
  table.tap("0");
  CHECK(table.driver.find("Maximilian, Ones: empty")->is_control());
  CHECK(table.driver.shows("Card of Ann: 0 points"));
}

TEST_CASE("Every card fits every screen with ten players, in play, at the end and in a replay") {
  for (const char* card : {"yahtzee", "farkle", "blank"}) {
    CAPTURE(std::string(card));
    std::vector<Option> options = {{"card", card}};
    if (card == std::string_view("blank"))
      options.insert(options.end(), {{"name", std::string(40, 'W')}, {"target", "60"}});
    Evening table(10, options);
    table.play(44);
    table.driver.try_viewports();
    table.tap("Players: join or leave");
    table.driver.try_viewports();
    table.tap("Bo leaves,Close");
    table.play(1000);
    table.driver.try_viewports();
    table.tap("More,Replay");
    table.driver.settle();
    table.driver.try_viewports();
  }
}

TEST_CASE("Add a player stays under the finger until the table is full") {
  Evening table(2, {{"card", "farkle"}});
  table.tap("New game");
  const float y = table.driver.place_of("Add a player").y;
  for (int players = 2; players < 10; ++players) {
    CHECK(table.driver.place_of("Add a player").y == doctest::Approx(y));
    table.tap("Add a player");
  }
  CHECK(table.driver.shows("Player 10’s name"));
  CHECK_FALSE(table.driver.shows("Add a player"));
}

TEST_CASE("Any earlier round can be turned to and corrected") {
  Evening table(2, {{"card", "blank"}});
  table.play(24);
  while (table.driver.shows("Earlier rounds")) table.tap("Earlier rounds");
  table.driver.click("Bo, round 1: 10");
  table.tap("Change the sign,5,Correct");
  CHECK(table.driver.shows("Bo, Total: 105"));
  CHECK(table.driver.find("Ann, round 13: empty")->is_control());
}

TEST_CASE("House rules are changed on their chart, refused with the reason, and remembered") {
  Evening table(2, {{"card", "yahtzee"}});
  test::Driver& driver = table.driver;
  table.tap("New game,Farkle");
  driver.try_viewports();
  driver.click("House rules: Standard · To 10,000");
  table.tap("Simple,A single 5: 50,No score,A single 1: 100,7,5,OK");
  CHECK(driver.shows("A single 1: choose a multiple of 50 from 0 to 1,000, not 75."));
  driver.try_viewports();
  table.tap("No score");
  CHECK(driver.shows("A single 1 or a single 5 must score*"));
  CHECK(driver.find("Use these rules")->disabled);
  driver.try_viewports();
  table.tap("A single 1: none,2,00,OK,Target: 10*,50,00,OK,Last round,Use these rules,Start");
  std::string options;
  for (const auto& [name, value] : table.session().record().options)
    options += concat(name, '=', value, ' ');
  CHECK(options == "card=farkle rules=simple one=200 five=0 target=5000 last-round=yes ");

  table.tap("New game,Blank,Start,New game,Farkle");
  CHECK(driver.shows("House rules: Own rules · To 5,000"));
}

}  // namespace
}  // namespace chance::ui
