// The players of a game of Yahtzee: their names, their cards and their places, at every size.
#include <doctest/doctest.h>

#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "support/yahtzee_driving.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::test {
namespace {

using yahtzee::Yahtzee;
using Moves = std::vector<std::string>;

TEST_CASE("any number of players with the longest names fit, and each card can be seen") {
  for (const int players : {1, 3, 4, 6}) {
    FakePlatform platform;
    Driver driver(platform);
    Record record = even_game(players, 12);
    for (Player& player : record.players) player.name = std::string(39, 'W') + player.name.back();
    if (players == 6) record.seed.reset();
    open(driver, record);
    driver.try_viewports();
    type_keys(driver, players == 6 ? "12346" : "r");
    driver.click(concat("Card of ", record.players.back().name, '*'));
    CHECK(driver.shows(record.players.back().name + "’s scorecard"));
    CHECK(driver.find("Chance*")->disabled == (players > 1));
    driver.try_viewports();

    record.moves = even_game(players, 13).moves;
    open(driver, record);
    CHECK(driver.shows("Rematch"));
    driver.try_viewports();
  }
}

TEST_CASE("players with one name, or the same first letters, are told apart") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = yahtzee_record("demo", {"dice 12345", "score chance"}, 3);
  record.players = {{"Ann"}, {"Ann"}, {"andy"}};
  open(driver, record);
  const Match& match = driver.app().games().session(rules_of<Yahtzee>).match();
  REQUIRE(match.display_name(0) != match.display_name(1));
  CHECK(driver.shows(match.display_name(1) + "’s turn"));
  CHECK(driver.shows(match.display_name(1) + "’s scorecard"));
  CHECK(driver.shows(match.display_name(0) + " scored 15 in Chance."));
  Moves initials;
  for (const ui::PlayerTag& tag : ui::player_tags(match)) initials.push_back(tag.initials);
  CHECK(initials == Moves{"An1", "An2", "an"});
}

TEST_CASE("a finished replay opens on the person's card, and shows any other") {
  Record record = even_game(2, 13);
  record.players[1].bot = "beginner";
  FakePlatform platform;
  Driver driver(platform, "#/shared?g=" + write_link_code(*Match::open(rules_of<Yahtzee>, record)));
  CHECK(driver.children("Players") ==
        Moves{"Card of Player 1: 88 points", "Card of Player 2: 88 points"});
  CHECK(driver.shows("Player 1’s scorecard"));
  driver.try_viewports();
  driver.click("Card of Player 2*");
  CHECK(driver.shows("Player 2’s scorecard"));
}

TEST_CASE("a challenge to beat an assisted score says so") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = yahtzee_record("demo");
  record.challenge = {"Ann", 280, true};
  open(driver, record);
  CHECK(driver.shows("The score to beat was assisted.*"));
  driver.try_viewports();
}

TEST_CASE("the screen fits on both sides of each change of layout") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  const auto try_sizes = [&] {
    for (const ScreenSize size : {ScreenSize{412, 915},
                                  {699, 700},
                                  {700, 700},
                                  {700, 560},
                                  {844, 390},
                                  {1024, 600},
                                  {800, 660},
                                  {1024, 768},
                                  {700, 900}}) {
      driver.resize(size);
    }
  };
  for (const int players : {2, 5}) {
    Record record = even_game(players, 12);
    record.moves.emplace_back("dice 22222");
    open(driver, record);
    try_sizes();
    driver.click("Hint");
    if (players == 2) {
      driver.click("Show hint");
      answer_with_zeros(platform, driver);
    }
    try_sizes();
    open(driver, even_game(players, 13));
    try_sizes();
  }
}

TEST_CASE("the end ranks the players, enters the history once, and offers a rematch") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = even_game(3, 13);
  record.moves.pop_back();
  record.moves[record.moves.size() - 5] = "dice 11122";
  open(driver, record);
  driver.click("Chance*");
  CHECK(driver.heard().ends_with("Player 2 and Player 3 tie with 88 points!\n"));
  CHECK(driver.children("Ranking") == Moves{"Card of Player 2: 88 points, tied 1st",
                                            "Card of Player 3: 88 points, tied 1st",
                                            "Card of Player 1: 74 points, 3rd"});
  CHECK(driver.frame().focus == "again");
  driver.settle();
  driver.click("Undo");
  driver.click("Chance*");
  driver.app().history().load();
  driver.settle();
  CHECK(driver.app().history().games().size() == 1);

  const std::string id = record_of(driver).id;
  driver.click("Review");
  CHECK(driver.app().router().route() == app::route_to("review", id));
  driver.go("#/yahtzee?id=" + id);
  driver.click("Rematch");
  std::vector<Player> passed_on(record.players.begin() + 1, record.players.end());
  passed_on.push_back(record.players.front());
  CHECK(record_of(driver).players == passed_on);
  CHECK(driver.shows("Round 1 of 13"));
}

TEST_CASE("a challenge shows the score to beat and the verdict, and a daily result can be copied") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = even_game(1, 13);
  record.moves.pop_back();
  record.seed = app::daily_seed(driver.app().games().today());
  record.challenge = {"Ann", 80};
  open(driver, record);
  CHECK(driver.shows("Round 13 · beat 80"));
  driver.try_viewports();
  driver.click("Chance*");
  CHECK(driver.shows(
      "With the same dice Player 1 scored 88 and Ann scored 80: the challenge is won*"));
  driver.try_viewports();
  driver.click("Copy result");
  driver.wait(0);
  CHECK(platform.files.clipboard.find("88") != std::string::npos);
}

}  // namespace
}  // namespace chance::test
