// The score pad and the standings, as a table of people uses them.
#include <doctest/doctest.h>

#include "app/history/shard.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::ui {
namespace {

using test::Driver;
using test::FakePlatform;
using test::Mentions;

constexpr test::ScreenSize smallest_phone = test::viewports.front();

app::GameSession& open_pad(Driver& driver) {
  return driver.app().games().session(**find_game("pad"));
}

void seat_at_pad(Driver& driver, std::vector<Player> players, std::string card = "yahtzee") {
  REQUIRE(driver.app().games().start_game(
      **find_game("pad"), {"pad", std::move(players), {{"card", std::move(card)}}}));
  driver.settle();
}

// With the most that each box can hold.
void fill_pad(Driver& driver) {
  app::GameSession& session = open_pad(driver);
  while (!session.match().finished()) {
    REQUIRE(session.play(session.match().position().legal_moves().back()));
  }
  driver.settle();
}

void write_on_pad(Driver& driver, std::string_view cell, std::string_view value) {
  driver.click(concat(cell, ":*"));
  driver.click(value);
}

TEST_CASE("A turn on the pad is a cell and a value, and any cell can be corrected or cleared") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  CHECK(driver.shows("Next: Player 1"));
  write_on_pad(driver, "Player 1, Fours", "12");
  CHECK(driver.heard() == Mentions("Player 1 scores 12 in Fours. Total 12. Player 2 is next."));
  CHECK(driver.frame().focus == driver.find("Player 1, Fours: 12")->id);
  write_on_pad(driver, "Player 1, Yahtzee", "50");
  write_on_pad(driver, "Player 1, Extra Yahtzees", "100");
  write_on_pad(driver, "Player 2, Chance", "0");
  CHECK(driver.shows("Player 1, Total: 162"));
  CHECK(driver.shows("Player 1, Upper bonus: 12 of 63"));

  write_on_pad(driver, "Player 1, Fours", "8");
  write_on_pad(driver, "Player 1, Yahtzee", "Clear");
  CHECK(driver.shows("Player 1, Total: 8"));
  driver.click("Player 1, Extra Yahtzees*");
  CHECK(driver.shows("The 100 written here will count again*"));
  CHECK_FALSE(driver.shows("100"));
  driver.click("Close");
  write_on_pad(driver, "Player 1, Fours", "8");
  CHECK(open_pad(driver).record().moves.size() == 6);
}

TEST_CASE("A tap on the cell that was meant moves the pad's values there") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  const Point meant = driver.place_of("Player 1, Threes*");
  driver.click("Player 1, Twos*");
  driver.send({.point = meant});
  driver.click("9");
  CHECK(driver.shows("Player 1, Threes: 9"));
  CHECK(driver.shows("Player 1, Twos: empty"));

  driver.click("Player 1, Twos*");
  driver.send({.point = {200, 10}});
  CHECK_FALSE(driver.shows("Close"));
}

TEST_CASE("The pad can be kept from the keyboard") {
  FakePlatform platform;
  Driver driver(platform, "#/pad");
  for (const char* key :
       {"ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp", "Enter", "2", "3", "Enter"}) {
    driver.press_after(2000, key);
  }
  CHECK(driver.shows("Player 2, Chance: 23"));
  for (const char* key : {"Enter", "ArrowLeft", "Enter"}) driver.press_after(2000, key);
  CHECK(driver.shows("Player 2, Chance: 22"));
  for (const char* key : {"Enter", "Backspace"}) driver.press_after(2000, key);
  CHECK(driver.shows("Player 2, Chance: empty"));
}

// Types quickly into the first player's cell, and presses Enter.
void type_score(Driver& driver, std::string_view box, std::string_view typed) {
  driver.click(concat("Player 1, ", box, ":*"));
  for (const char key : typed) driver.press_after(120, {&key, 1});
  driver.press_after(700, "Enter");
}

TEST_CASE("A score that is typed on the pad is written whole, or not at all") {
  FakePlatform platform;
  Driver driver(platform, "#/pad");
  seat_at_pad(driver, {{"Player 1"}});
  const auto try_typing = [&](std::string_view box, const std::string& typed, bool possible) {
    CAPTURE(typed);
    const std::size_t moves = open_pad(driver).record().moves.size();
    type_score(driver, box, typed);
    CHECK(open_pad(driver).record().moves.size() == moves + (possible ? 1 : 0));
    CHECK(driver.shows(concat(possible ? "Player 1, " : "", box, possible ? ": " : " cannot hold ",
                              typed, possible ? "" : ", only *")));
    if (!possible) driver.press("Escape");
  };
  for (int points = 0; points <= 44; ++points) {
    try_typing("Fours", concat(points), points % 4 == 0 && points <= 20);
    try_typing("Chance", concat(points), points == 0 || (points >= 5 && points <= 30));
  }
  for (const char* typed : {"1.5", "-5", "1o", "155", "0000005"}) {
    type_score(driver, "Fives", typed);
    driver.press("Escape");
    CHECK(driver.shows("Player 1, Fives: empty"));
  }
}

TEST_CASE("A refused score is answered with those that fit, and can be typed again") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  write_on_pad(driver, "Player 1, Fours", "8");
  driver.click("Player 1, Fours*");
  const Point key = driver.place_of("12");
  for (const char* typed : {"1", "4", "Enter"}) driver.press_after(2000, typed);
  CHECK(driver.heard() == Mentions("Fours cannot hold 14, only 0, 4, 8, 12, 16, 20."));
  CHECK(driver.place_of("12") == key);
  driver.try_viewports();
  for (const char* typed : {"Enter", "Backspace", "1", "7", "Backspace", "6", "Enter"}) {
    driver.press_after(2000, typed);
  }
  CHECK(join(open_pad(driver).record().moves, ", ") == "write 1 fours 8, write 1 fours 16");
}

TEST_CASE("Either card fits every screen, with one to six columns, blank and full") {
  for (const char* card : {"yahtzee", "yatzy"}) {
    for (const std::size_t players : {1U, 4U, 6U}) {
      CAPTURE(concat(card, ' ', players));
      FakePlatform platform;
      Driver driver(platform, "#/pad", smallest_phone);
      seat_at_pad(driver, {players, {std::string(40, 'W')}}, card);
      driver.try_viewports();
      for (const test::ScreenSize size : test::viewports) {
        driver.resize(size);
        CHECK(driver.frame().find("grid-boxes") == nullptr);
      }
      driver.send({.id = "cell-1-chance"});
      driver.try_viewports();
      driver.click("30");

      fill_pad(driver);
      if (card == std::string_view("yahtzee")) {
        driver.send({.id = "cell-1-extras"});
        driver.try_viewports();
        driver.click("1200");
      }
      driver.try_viewports();
      driver.resize(smallest_phone);
      CHECK(driver.frame().find("grid-boxes") == nullptr);
      driver.click("More");
      driver.click("Replay");
      driver.settle();
      driver.try_viewports();
    }
  }
}

TEST_CASE("The pad's new game offers both cards and four rule sets") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  driver.click("New game");
  for (const char* rules : {"Official", "Free joker", "Bonus only", "No extras"})
    driver.click(rules);
  CHECK(driver.shows("Another five alike is a roll like any other*"));
  driver.try_viewports();
  driver.click("Start");
  CHECK_FALSE(driver.shows("Player 1, Extra Yahtzees*"));

  driver.click("New game");
  driver.click("Yatzy");
  CHECK_FALSE(driver.shows("Official"));
  driver.click("Start");
  CHECK(driver.shows("Player 2, Two Pairs: empty"));
}

TEST_CASE("People are named on the pad once, and after that chosen with a tap") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  driver.click("Add a column");
  write_on_pad(driver, "Player 3, Ones", "2");
  CHECK_FALSE(driver.shows("Add a column"));
  driver.click("Rename Player 1");
  driver.click("Save");
  CHECK(driver.shows("A name cannot be empty."));
  driver.try_viewports();
  driver.click("Close");
  for (int seat = 1; const char* name : {"Ann", "Bo", "Cy"}) {
    driver.click(concat("Rename Player ", seat++));
    driver.type("Name", name);
    driver.click("Save");
  }
  CHECK(driver.shows("Cy, Ones: 2"));
  fill_pad(driver);
  driver.click("Scorecard");
  CHECK(driver.shows("A tie at 375 points!"));
  write_on_pad(driver, "Ann, Ones", "4");
  driver.click("Ranking");
  driver.settle();
  CHECK(driver.shows("Games won: Bo (1), Ann (0), Cy (0)"));
  driver.click("Rematch");
  CHECK(driver.shows("Next: Bo"));

  driver.go("#/yahtzee");
  driver.click("New game");
  driver.settle();
  const Point before = driver.place_of("Bo");
  for (const char* name : {"Cy", "Ann", "Bo", "Ann"}) driver.click(name);
  CHECK(driver.place_of("Bo") == before);
  driver.try_viewports();
  driver.click("Start");
  CHECK(join(driver.app().games().session(**find_game("yahtzee")).match().display_names(), ",") ==
        "Cy,Beginner bot,Bo");
}

TEST_CASE("The grid of all cards is a tap away in a game of several players") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee?seed=demo", smallest_phone);
  driver.click("Roll*");
  driver.click("Chance*");
  const int total =
      driver.app().games().session(**find_game("yahtzee")).match().position().scores()[0];
  driver.click("All cards");
  CHECK(driver.shows(concat("Player 1, Chance: ", total)));
  CHECK(driver.shows("Beginner bot, Total: 0"));
  driver.try_viewports();
  driver.press("Escape");
  CHECK_FALSE(driver.shows("Beginner bot, Total: 0"));
  driver.go("#/daily");
  CHECK_FALSE(driver.shows("All cards"));
}

TEST_CASE("A result on screen shows the running tally, and a rematch passes the start on") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee", smallest_phone);
  const Rules& rules = **find_game("yahtzee");
  REQUIRE(driver.app().games().start_game(rules, {"yahtzee", {{"Ann"}, {"Bo"}}}));
  app::GameSession& session = driver.app().games().session(rules);
  while (!session.match().finished()) test::make_any_move(session);
  driver.settle();
  const std::vector<int> leaders = session.match().leaders();
  REQUIRE(leaders.size() == 1);
  std::string shown;
  for (const Node& node : driver.frame().nodes) shown += node.name;
  CHECK(shown == Mentions(concat("Games won: ", session.match().display_name(leaders[0]), " (1)")));
  driver.click("Rematch");
  CHECK(driver.app().games().session(rules).match().display_name(0) == "Bo");
}

TEST_CASE("History leads back to a finished pad, to correct it") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  fill_pad(driver);
  driver.click("Rematch");
  driver.go("#/history");
  driver.settle();
  driver.click("A tie at*");
  driver.settle();
  driver.click("Correct a score");
  write_on_pad(driver, "Player 2, Ones", "0");
  driver.go("#/history");
  driver.settle();
  CHECK(driver.shows("Player 1 beat Player 2*"));
  CHECK_FALSE(driver.shows("A tie at*"));
}

// The names of the leaves of a table's rows.
std::string table_text(const Driver& driver, std::string_view name) {
  const Node* const table = driver.find(name);
  REQUIRE(table != nullptr);
  const auto& nodes = driver.frame().nodes;
  const auto first = table - nodes.data();
  std::string text;
  for (auto node = nodes.begin() + first + 1; node != nodes.end() && node->parent >= first;
       ++node) {
    text += node->role == Role::Row ? "|" : node->is_container() ? "" : node->name + ' ';
  }
  return text;
}

TEST_CASE("Standings cover today, this month and all time, with head-to-head records") {
  constexpr std::int64_t day = 86'400;
  FakePlatform platform;
  platform.now = 10 * day;
  const std::int64_t now = platform.unix_time();
  const std::vector<app::Summary> games = {
      {"a", "yahtzee", now, "", {}, {{"Ann", false, 200}, {"Bo", false, 250}}},
      {"b", "yahtzee", now - day, "", {}, {{"Ann", false, 300}, {"Expert bot", true, 250}}},
      {"c", "yahtzee", now - 20 * day, "", {}, {{"Bo", false, 101}, {"Ann", false, 220}}},
      {"d", "21", now - 20 * day, "", {}, {{"Bo", false, 1}, {"Easy bot", true, 0}}}};
  platform.storage.disk->archive.values[app::index_key(0)] = app::write_index(games);
  Driver driver(platform, "#/history", smallest_phone);
  driver.settle();
  CHECK(table_text(driver, "Standings by player") ==
        "|Player Games Wins Mean Best |Ann 3 2 240.0 300 |Bo 2 1 175.5 250 "
        "|Expert bot 1 0 250.0 250 ");
  driver.click("Ann");
  CHECK(table_text(driver, "Head-to-head records") ==
        "|Against Won Lost Tied |Bo 1 1 0 |Expert bot 1 0 0 ");
  driver.try_viewports();
  driver.click("Close");
  driver.click("This month");
  CHECK(table_text(driver, "Standings by player") == Mentions("|Ann 2 1 250.0 300 "));
  driver.click("Today");
  CHECK(table_text(driver, "Standings by player") == Mentions("|Bo 1 1 250.0 250 |Ann 1 0 200.0"));
  driver.click("Standings of the next game");
  CHECK(driver.shows("Not played today."));
  driver.click("All time");
  CHECK(table_text(driver, "Standings by player") == Mentions("|Bo 1 1 100% |Easy bot 1 0 0% "));
  driver.try_viewports();
}

TEST_CASE("A misspelt name is merged from the standings, after a question") {
  FakePlatform platform;
  Driver driver(platform, "#/pad", smallest_phone);
  for (const char* name : {"Ann", "Anm"}) {
    seat_at_pad(driver, {{name}, {std::string(40, 'W')}});
    fill_pad(driver);
  }
  driver.go("#/history");
  driver.settle();
  driver.click("Anm");
  driver.click("Rename or merge");
  driver.try_viewports();
  driver.click("Ann");
  driver.try_viewports();
  driver.click("Merge");
  driver.settle();
  CHECK(table_text(driver, "Standings by player") == Mentions("|Ann 2 0 "));
  CHECK_FALSE(driver.shows("Anm"));

  driver.click("Ann");
  driver.try_viewports();
  driver.click("Undo: Includes the games played as \"Anm\"");
  CHECK(table_text(driver, "Standings by player") == Mentions("|Anm 1 0 "));
}

}  // namespace
}  // namespace chance::ui
