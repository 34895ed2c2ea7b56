// Farkle's Advisor and review. The target is low, so that the game is really solved.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::test {
namespace {

void solve_farkle(FakePlatform& platform, Driver& driver) {
  platform.jobs.finish();
  driver.wait(0);
}

TEST_CASE("Farkle's Advisor follows a turn from its first roll to a bank, and a farkle ends one") {
  FakePlatform platform;
  Driver driver(platform, "#/farkle-advisor?rules=simple&target=1000", phone);
  CHECK(driver.shows("Playing Farkle with real dice?*"));
  driver.try_viewports();
  for (const char* key : {"2", "2", "2", "3", "4"}) driver.press(key);
  CHECK(driver.shows("Enter 1 more die."));
  driver.press("6");
  CHECK(driver.shows("Solving"));
  solve_farkle(platform, driver);
  CHECK(driver.children("Moves").size() == 1);
  driver.click("Keep 2 2 2, then roll*");
  CHECK(platform.addresses.back() ==
        "#/farkle-advisor?turn-total=200&dice-left=3&rules=simple&target=1000");
  CHECK(driver.children("Moves").size() == 2);
  driver.try_viewports();

  driver.click("Bank 200:*");
  CHECK(driver.find("Your score")->value == "200");
  driver.try_viewports();
  driver.click("Undo");
  for (const char* key : {"2", "3", "4"}) driver.press(key);
  driver.click("Next turn");
  CHECK(platform.addresses.back() == "#/farkle-advisor?rules=simple&target=1000");
}

TEST_CASE("Farkle's Advisor gives a chance that can be worked out on paper") {
  // In a last turn 50 behind with one die, only a 1 or a 5 wins.
  FakePlatform platform;
  Driver driver(platform,
                "#/farkle-advisor?own=500&rival=1000&turn-total=500&dice-left=1&target=1000");
  solve_farkle(platform, driver);
  CHECK(driver.children("Moves").at(0) == "Roll 1 die: 33.3% to win, best");
  CHECK(driver.heard() == Mentions("you need 50 more to pass the leader"));
  driver.type("Rival’s score", "1,000");
  CHECK(driver.shows("Best: Roll 1 die*"));
}

TEST_CASE("Farkle's Advisor refuses what cannot be, and a bad address loses nothing") {
  constexpr std::string_view address = "#/farkle-advisor?own=100&dice=155230";
  FakePlatform platform;
  Driver driver(platform, address);
  for (const char* bad :
       {"dice=1234561", "dice=7", "dice=", "dice-left=0", "rules=mine", "target=7"}) {
    driver.go(concat("#/farkle-advisor?", bad));
    CHECK_MESSAGE(driver.shows("That address holds no position.*"), bad);
    CHECK(platform.addresses.back() == address);
    driver.click("Dismiss");
  }
  for (const auto& [typed, reason] : {std::pair("125", "A score is a multiple of 50*"),
                                      {"2.5", "Points are a whole number*"},
                                      {"-50", "Points are a whole number*"},
                                      {"10000", "You have reached 10,000*"}}) {
    driver.type("Your score", typed);
    CHECK_MESSAGE(driver.shows(reason), typed);
  }
  driver.try_viewports();
  driver.type("Your score", "");
  driver.click("3");
  CHECK(driver.shows("With dice set aside, the turn has a total.*"));
  driver.click("House rules:*");
  driver.try_viewports();
}

// Ann passes up a 1, rolls on with a bank that would win, and then wins all the same.
std::string farkle_review_route(int players) {
  Record record{.game = "farkle", .options = {{"rules", "simple"}, {"target", "1000"}}};
  record.moves = {"dice 111523", "keep 5", "roll", "dice 11123", "keep 111", "roll", "dice 23"};
  record.players.push_back({"Ann"});
  for (int seat = 1; seat < players; ++seat) {
    record.players.push_back({concat("Rival ", seat)});
    record.moves.insert(record.moves.end(), {"dice 444236", "keep 444", "bank"});
  }
  record.moves.insert(record.moves.end(), {"dice 111236", "keep 111", "bank"});
  const Result<Match> match = open_record(record);
  REQUIRE_MESSAGE(match, match.error().message);
  return "#/review?g=" + write_link_code(*match);
}

TEST_CASE("a game of Farkle is reviewed, and its mistakes are tried again") {
  for (const int players : {1, 2, 3}) {
    INFO(players, " players");
    FakePlatform platform;
    Driver driver(platform, farkle_review_route(players), phone);
    solve_farkle(platform, driver);
    for (const char* term : {"Turns: 2", "Farkles: 1", "Score: 1,000"}) CHECK(driver.shows(term));
    CHECK(driver.shows("This is not exact*") == (players != 2));
    CHECK(driver.shows("Winning") == (players > 1));
    driver.try_viewports();
    driver.click("Costliest");
    driver.try_viewports();
    driver.click("Retry: Round 1, turn total 1,050. Roll 2 dice: Blunder*");
    CHECK_FALSE(driver.shows("Moves"));
    driver.try_viewports();
    driver.click("Bank 1,050");
    CHECK(driver.heard() == Mentions("Right! Best: Bank 1,050. Banking wins the game."));
    driver.try_viewports();

    driver.press("Escape");
    driver.click("Retry: Round 1, 1 1 1 5 2 3*");
    driver.press("5");
    CHECK(driver.find("Keep what scores")->disabled);
    driver.try_viewports();
    for (const char* key : {"5", "1", "2", "3"}) driver.press(key);
    driver.click("Keep 1 1 1");
    CHECK(driver.shows("Right!"));
    CHECK(driver.find("Keep 5, then*")->name.ends_with("played"));
  }
}

}  // namespace
}  // namespace chance::test
