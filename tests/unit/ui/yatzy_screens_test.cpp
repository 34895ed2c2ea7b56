// Yatzy on every screen that shows it. The coach is given a strategy of zeros, as for Yahtzee;
// tests/browser/yatzy.spec.mjs has the true figures.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using yahtzee::RuleSet;

void solve_yatzy(FakePlatform& platform, Driver& driver) {
  platform.jobs.report(
      {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(yahtzee::rule_set("yatzy")).to_bytes()});
  driver.wait(0);
}

// It fits every size, and nothing on it belongs to the other game.
void check_yatzy_screen(Driver& driver) {
  driver.try_viewports();
  std::string words = driver.heard();
  for (const ui::Node& node : driver.frame().nodes) {
    if (!node.id.starts_with("game-")) words += node.name + '\n';  // the Advisor's other games
  }
  for (const char* foreign : {"Yahtzee", "of 13", "thirteen", "bonus of 35", "joker"}) {
    CHECK_MESSAGE(words.find(foreign) == std::string::npos, foreign);
  }
}

// Everyone throws 5 5 5 6 6 each time, and fills the first `rounds` boxes from the top down.
Record yatzy_rounds(int players, int rounds) {
  Record record = yahtzee_record("demo", {}, players, yahtzee::rule_set("yatzy"));
  for (int turn = 0; turn < players * rounds; ++turn) {
    const auto line = static_cast<std::size_t>(turn / players);
    record.moves.emplace_back("dice 55566");
    record.moves.push_back(
        concat("score ", box_id(variant_of(yahtzee::rule_set("yatzy")).card[line].box)));
  }
  return record;
}

void open_yatzy(Driver& driver, Record record) {
  CHECK(driver.app().games().play_shared(*Match::open(**find_game("yatzy"), std::move(record))));
  driver.wait(0);
}

TEST_CASE("Yatzy has a tile, fifteen rounds, its own help and no choice of jokers") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  driver.click("Yatzy*");
  CHECK(platform.addresses.back() == "#/yatzy");
  CHECK(platform.jobs.requests() == std::vector<std::string>{"solve yatzy"});
  CHECK(driver.shows("Round 1 of 15"));
  CHECK(driver.children("Lower section").size() == 9);
  check_yatzy_screen(driver);
  driver.click("How to play");
  check_yatzy_screen(driver);
  driver.press("Escape");
  driver.click("New game");
  driver.click("Real dice*");
  CHECK_FALSE(driver.shows("Free joker"));
  driver.click("Start");
  for (const char* key : {"3", "3", "5", "5", "5"}) driver.press(key);
  CHECK(driver.shows("One Pair: score 10"));
  CHECK(driver.shows("Full House: score 21"));
  check_yatzy_screen(driver);
  driver.click("Two Pairs: score 16");
  CHECK(driver.shows("Player 1 scored 16 in Two Pairs."));
}

TEST_CASE("Yatzy's bonus is 50, and five alike are a Yatzy") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  open_yatzy(driver,
             yahtzee_record(
                 "demo", {"dice 66666", "score sixes", "dice 55555", "score fives", "dice 44444"},
                 1, yahtzee::rule_set("yatzy")));
  CHECK(driver.shows("Five alike: Yatzy!"));
  CHECK(driver.shows("Yatzy: score 50"));
  driver.click("Fours: score 20 and a bonus of 50");
  CHECK(driver.shows("Upper bonus: 50 earned, with 75 of 63"));
  CHECK(driver.shows("Total: 125"));
  check_yatzy_screen(driver);
}

TEST_CASE("the arrows follow the order of Yatzy's card") {
  FakePlatform platform;
  Driver driver(platform, "#/yatzy?seed=demo");
  driver.press("r");
  for (const auto& [key, box] : {std::pair{"ArrowUp", "box-yatzy"},
                                 {"ArrowUp", "box-chance"},
                                 {"ArrowUp", "box-full-house"},
                                 {"ArrowLeft", "box-sixes"},
                                 {"ArrowDown", "box-one-pair"},
                                 {"ArrowDown", "box-two-pairs"},
                                 {"ArrowLeft", "box-twos"}}) {
    driver.press(key);
    CHECK(driver.frame().focus == box);
  }
}

TEST_CASE("hints and live comments know Yatzy's boxes") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  app::Settings settings = driver.app().settings().get();
  settings.live_coach = settings.warned_of_hints = true;
  driver.app().settings().set(settings);
  open_yatzy(driver, yahtzee_record("demo", {"dice 66666"}, 1, yahtzee::rule_set("yatzy")));
  solve_yatzy(platform, driver);
  driver.click("Hint");
  CHECK(driver.shows("Best: Score Yatzy*"));
  check_yatzy_screen(driver);
  driver.click("One Pair*");
  CHECK(driver.shows("Blunder: “Score One Pair” cost 38.0 points.*"));
  check_yatzy_screen(driver);
}

TEST_CASE("a game of Yatzy ends after round 15, and is reviewed and listed") {
  for (const int players : {6, 1}) {
    FakePlatform platform;
    Driver driver(platform, "#/", phone);
    Record record = yatzy_rounds(players, 15);
    record.moves.pop_back();
    open_yatzy(driver, record);
    solve_yatzy(platform, driver);
    CHECK(driver.shows("Round 15 of 15"));
    check_yatzy_screen(driver);
    driver.click("Yatzy: score 0");
    CHECK(driver.shows("Rematch"));
    check_yatzy_screen(driver);
    if (players > 1) continue;

    CHECK(driver.app().games().session(**find_game("yatzy")).match().position().scores() ==
          std::vector{15 + 12 + 12 + 22 + 15 + 27 + 27});
    driver.click("Review*");
    CHECK(platform.jobs.requests().back().starts_with("quietly simulate yatzy yatzy "));
    check_yatzy_screen(driver);
    driver.click("Costliest");
    driver.click("Retry*");
    CHECK(driver.shows("Yatzy: open*"));
    check_yatzy_screen(driver);

    driver.go("#/history");
    driver.settle();
    CHECK(driver.shows("Results by game"));
    CHECK_FALSE(driver.shows("Your skill*"));  // its dice are not its seed's
  }
}

TEST_CASE("Yatzy's odds take the place of Yahtzee's") {
  FakePlatform platform;
  Driver driver(platform, "#/yatzy", phone);
  driver.click("More");
  driver.click("See the odds");
  CHECK(driver.find("Yatzy")->pressed == true);
  check_yatzy_screen(driver);
  driver.click("War");
  CHECK(driver.shows("Yahtzee"));
}

TEST_CASE("a replay of Yatzy shows its card") {
  FakePlatform platform;
  const auto match = Match::open(**find_game("yatzy"), yatzy_rounds(2, 15));
  Driver driver(platform, "#/shared?g=" + write_link_code(*match));
  CHECK(driver.shows("Two Pairs: filled with 22"));
  check_yatzy_screen(driver);
}

TEST_CASE("the Yatzy Advisor follows a game, and refuses Yahtzee's boxes") {
  FakePlatform platform;
  Driver driver(platform, "#/yatzy-advisor?dice=55566&left=0", phone);
  solve_yatzy(platform, driver);
  CHECK(driver.children("Moves").size() == 15);
  check_yatzy_screen(driver);
  driver.click("Score Two Pairs: 22.0*");
  CHECK(platform.addresses.back() == "#/yatzy-advisor?filled=two-pairs");
  driver.click("Scorecard (14 open)");
  check_yatzy_screen(driver);
  driver.click("Yatzy: open");
  CHECK(platform.addresses.back() == "#/yatzy-advisor?filled=two-pairs.yatzy");
  driver.click("New game");
  CHECK(platform.addresses.back() == "#/yatzy-advisor");

  driver.go("#/yatzy-advisor?filled=yahtzee");
  CHECK(driver.shows("That address holds no position. \"yahtzee\" is not a box.*"));
}

}  // namespace
}  // namespace chance::test
