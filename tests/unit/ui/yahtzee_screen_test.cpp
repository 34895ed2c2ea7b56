// Playing Yahtzee. A solve is too slow for these builds, so the coach is given a strategy of zeros
// and advises for the present turn alone; tests/browser/yahtzee.spec.mjs has the true figures.
#include <doctest/doctest.h>

#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/yahtzee_games.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::test {
namespace {

using yahtzee::Yahtzee;
using Moves = std::vector<std::string>;

constexpr std::string_view demo = "#/yahtzee?seed=demo";  // its first roll is 6 4 3 5 2

const Record& record_of(Driver& driver) { return *driver.app().current_record(); }

void open(Driver& driver, Record record) {
  const auto match = Match::open(rules_of<Yahtzee>, std::move(record));
  REQUIRE(match);
  CHECK(driver.app().games().play_shared(*match));
  driver.wait(0);
}

void answer_with_zeros(FakePlatform& platform, Driver& driver) {
  platform.jobs.report(
      {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(yahtzee::RuleSet::Forced).to_bytes()});
  driver.wait(0);
  answer_win_jobs(platform.jobs);
  driver.wait(0);
}

void type_keys(Driver& driver, std::string_view keys) {
  for (const char key : keys) driver.press(concat(key));
}

// "6[4][3]52": the dice from left to right, with the kept ones in brackets.
std::string dice_of(const Driver& driver) {
  std::string text;
  for (int die = 1; die <= dice_count; ++die) {
    const ui::Node* const node = driver.find(concat("Die ", die, ": *"));
    const std::string face = node->name.ends_with("rolled") ? "-" : node->name.substr(7);
    text += node->pressed == true ? concat('[', face, ']') : face;
  }
  return text;
}

// Everyone makes the same throws, and fills the first `rounds` boxes in order.
Record even_game(int players, int rounds) {
  Record record = yahtzee_record("demo", {}, players);
  for (int turn = 0; turn < players * rounds; ++turn) {
    record.moves.emplace_back("dice 33366");
    record.moves.push_back(concat("score ", box_id(static_cast<yahtzee::Box>(turn / players))));
  }
  return record;
}

TEST_CASE("a turn of Yahtzee: previews, keeping, and a box") {
  FakePlatform platform;
  Driver driver(platform, demo, phone);
  CHECK(platform.jobs.requests() == Moves{"solve forced"});
  CHECK(dice_of(driver) == "-----");
  CHECK(driver.find("Full House: open")->disabled);
  driver.try_viewports();

  driver.click("Roll");
  CHECK(driver.heard().ends_with("6, 4, 3, 5, 2. 2 rolls left.\n"));
  CHECK(driver.shows("Large Straight: score 40"));
  CHECK(driver.shows("Full House: score 0"));
  driver.click("Die 2: 4");
  type_keys(driver, "1345");
  CHECK(driver.find("Roll*")->disabled);
  CHECK(driver.shows("All five are kept. Pick a box."));
  driver.try_viewports();

  driver.click("Sixes*");
  CHECK(driver.shows("Sixes: filled with 6"));
  CHECK(driver.shows("Upper bonus: 6 of 63"));
  CHECK(driver.shows("Beginner bot’s turn"));
  CHECK(driver.frame().focus == "roll");
  driver.try_viewports();
}

TEST_CASE("the third roll is the last") {
  FakePlatform platform;
  Driver driver(platform, demo);
  for (const char* after : {"Roll · 2 left", "Roll · 1 left"}) {
    driver.click("Roll*");
    CHECK(driver.shows(after));
  }
  driver.press("r");
  CHECK(driver.find("Roll: none left*")->disabled);
  CHECK(driver.find("Die 1*")->disabled);
  driver.try_viewports();
}

TEST_CASE("Settings, History and a reload leave the dice as they were") {
  FakePlatform platform;
  std::string dice;
  {
    Driver driver(platform, demo);
    type_keys(driver, "r24");
    CHECK(dice_of(driver) == "6[4]3[5]2");
    driver.wait(1);
    type_keys(driver, "r25");
    dice = dice_of(driver);
    for (const char* page : {"#/settings", "#/history"}) {
      driver.go(page);
      driver.go("#/yahtzee");
      CHECK(dice_of(driver) == dice);
      CHECK(driver.shows("Roll · 1 left"));
    }
  }
  const Driver reloaded(platform, "#/yahtzee");
  CHECK(dice_of(reloaded) == dice);
  CHECK(reloaded.shows("Roll · 1 left"));
}

TEST_CASE("a slip is undone for free until the bot rolls") {
  FakePlatform platform;
  Driver driver(platform, demo, phone);
  type_keys(driver, "r1");
  driver.click("Small Straight*");
  driver.wait(1);
  driver.send({ui::Event::Kind::Activate, "box-large-straight"});
  driver.wait(1);
  driver.click("Undo");
  CHECK(dice_of(driver) == "[6]4352");
  CHECK_FALSE(record_of(driver).assisted);

  driver.click("Large Straight*");
  driver.wait(2.5);
  driver.click("Undo");
  driver.click("Undo anyway");
  CHECK(driver.shows("Large Straight: score 40"));
  CHECK(record_of(driver).assisted);
}

TEST_CASE("a bot shows what it will keep and where it will score, and can be hurried") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = yahtzee_record("demo", {"dice 12345", "score ones", "dice 61626"}, 2);
  record.players[1].bot = "beginner";
  open(driver, record);
  CHECK(dice_of(driver) == "[6]1[6]2[6]");
  CHECK(driver.shows("The bot chooses: Keep 6 6 6."));
  CHECK(driver.shows("Player 2’s scorecard"));
  CHECK(driver.find("Sixes: score 18")->disabled);
  driver.try_viewports();

  driver.wait(0.1);
  driver.send({ui::Event::Kind::Activate});
  CHECK(driver.heard().find("Player 2: Keep 6 6 6.") != std::string::npos);
  driver.click("Skip*");
  CHECK(driver.shows("Your turn"));
  CHECK(driver.shows("Player 2 scored*"));
  CHECK(dice_of(driver) == "-----");
}

TEST_CASE("at a table of bots alone, Skip plays one round") {
  FakePlatform platform;
  Driver driver(platform);
  Record record = yahtzee_record("demo", {}, 2);
  for (Player& player : record.players) player.bot = "beginner";
  open(driver, record);
  driver.click("Skip*");
  CHECK(driver.shows("Round 2 of 13"));
}

TEST_CASE("a filled box is refused, and an undone Yahtzee earns no bonus") {
  FakePlatform platform;
  Driver driver(platform);
  open(driver, yahtzee_record(""));
  type_keys(driver, "44444");
  driver.click("Yahtzee: score 50");
  driver.click("Undo");
  driver.click("Chance*");
  type_keys(driver, "44444");
  const Moves before = record_of(driver).moves;
  driver.send({ui::Event::Kind::Activate, driver.find("Chance: filled with 20")->id});
  CHECK(record_of(driver).moves == before);
  driver.click("Fours: score 20");
  CHECK(driver.shows("Yahtzee bonus: 0"));
  CHECK(driver.shows("Total: 40"));
}

TEST_CASE("each kind of joker says why boxes are barred, at every size") {
  FakePlatform platform;
  Driver driver(platform);
  Moves moves = {"dice 33333", "score yahtzee", "dice 33333"};
  open(driver, yahtzee_record("demo", moves));
  CHECK(driver.shows("Extra Yahtzee: +100.*"));
  CHECK(driver.find("Chance: not allowed for this joker")->disabled);
  CHECK(driver.shows("Threes: score 15 and a bonus of 100"));
  driver.try_viewports();
  driver.press("ArrowRight");
  CHECK(driver.frame().focus == "box-threes");

  moves.insert(moves.end(), {"score threes", "dice 33333"});
  for (const yahtzee::RuleSet rules : {yahtzee::rule_set("free"), yahtzee::RuleSet::Forced}) {
    open(driver, yahtzee_record("demo", moves, 1, rules));
    CHECK(driver.shows("Large Straight: score 40 and a bonus of 100"));
    CHECK(driver.find("Ones*")->disabled == (rules == yahtzee::RuleSet::Forced));
    driver.try_viewports();
  }

  for (const yahtzee::Box box :
       (yahtzee::all_boxes - yahtzee::upper_boxes).without(yahtzee::Box::Yahtzee)) {
    moves.insert(moves.end(), {concat("score ", box_id(box)), "dice 33333"});
  }
  open(driver, yahtzee_record("demo", moves));
  CHECK(driver.shows("Yahtzee bonus: 700"));
  CHECK(driver.shows("Ones: score 0 and a bonus of 100"));
  driver.try_viewports();
}

TEST_CASE("the arrows move among the boxes that can be chosen") {
  FakePlatform platform;
  Driver driver(platform);
  open(driver, even_game(1, 2));
  driver.press("r");
  for (const auto& [key, box] : {std::pair{"ArrowDown", "box-threes"},
                                 {"ArrowRight", "box-full-house"},
                                 {"ArrowUp", "box-four-of-a-kind"},
                                 {"ArrowLeft", "box-threes"},
                                 {"ArrowUp", "box-chance"}}) {
    driver.press(key);
    CHECK(driver.frame().focus == box);
  }
}

TEST_CASE("a hint warns once, waits for the solve, and marks the game only when it is given") {
  FakePlatform platform;
  Driver driver(platform, demo, phone);
  driver.press("r");
  driver.click("Hint");
  driver.try_viewports();
  driver.click("Cancel");
  driver.click("Hint");
  driver.click("Show hint");
  CHECK(driver.shows("Solving"));
  driver.try_viewports();

  platform.jobs.report({jobs::Report::Kind::Failed, 0, "Could not load the worker: HTTP 404."});
  driver.wait(0);
  driver.try_viewports();
  driver.click("Try again");
  CHECK_FALSE(record_of(driver).assisted);
  answer_with_zeros(platform, driver);
  CHECK(record_of(driver).assisted);
  CHECK(driver.shows("Best: Score Large Straight, expect 40.0.*"));
  CHECK(driver.shows("No roll scores more than 40 in Large Straight."));
  driver.try_viewports();

  driver.click("Hint: all moves");
  CHECK(driver.children("Moves").size() == 13 + 31);
  driver.try_viewports();
  driver.click("Hint: all moves");  // a wide screen has closed it
  driver.click("Keep 3 4 5:*");
  CHECK(dice_of(driver) == "6[4][3][5]2");
  driver.wait(1);
  driver.press("r");
  CHECK_FALSE(driver.shows("Best:*"));
  driver.click("Hint");
  CHECK(driver.shows("Best:*"));
}

TEST_CASE("the Expert waits for the solve, and a person does not") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  Record record = yahtzee_record("demo", {}, 2);
  record.players[1].bot = "expert";
  open(driver, record);
  driver.press("r");
  driver.click("Chance*");
  driver.settle();
  CHECK(driver.shows("Solving"));
  driver.try_viewports();
  answer_with_zeros(platform, driver);
  driver.settle();
  CHECK(driver.shows("Round 2 of 13"));
  CHECK_FALSE(record_of(driver).assisted);
}

TEST_CASE("live coaching comments on a mistake and not on a good move") {
  FakePlatform platform;
  Driver driver(platform, demo, phone);
  app::Settings settings = driver.app().settings().get();
  settings.live_coach = true;
  driver.app().settings().set(settings);
  driver.press("r");
  driver.click("Three of a Kind*");
  answer_with_zeros(platform, driver);
  CHECK(driver.shows(
      "Blunder: “Zero in Three of a Kind” cost 40.0 points. Best: Score Large Straight."));
  CHECK(driver.shows("“0 in Three of a Kind” scores 40 points less."));
  CHECK(record_of(driver).assisted);
  driver.try_viewports();
  driver.click("Undo");
  driver.click("Large Straight*");
  CHECK(driver.shows("Player 1 scored 40 in Large Straight."));
}

TEST_CASE("real dice take six taps a turn, and every roll only if asked") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee", phone);
  driver.click("New game");
  driver.click("Real dice*");
  driver.try_viewports();
  driver.click("Start");
  CHECK(record_of(driver).players == std::vector<Player>{{"Player 1"}, {"Player 2"}});
  for (const char* key : {"Enter 2", "Enter 2", "Enter 6", "Undo"}) driver.click(key);
  CHECK(dice_of(driver) == "22---");
  driver.try_viewports();
  type_keys(driver, "555");
  driver.try_viewports();
  driver.click("Full House: score 25");
  CHECK(driver.shows("Player 2’s turn"));
  CHECK(driver.frame().focus == "enter-1");

  driver.click("New game");
  driver.click("Beginner");
  CHECK(driver.find("Every roll")->pressed == true);
  driver.click("Start");
  type_keys(driver, "66612");
  driver.settle();
  CHECK(driver.shows("For the bot, roll 2 dice and enter them."));
  driver.try_viewports();

  driver.click("New game");
  driver.click("Real dice*");
  driver.click("Start");
  driver.click("Skip*");
  driver.press("r");
  CHECK(driver.shows("Roll · 2 left"));
}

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
