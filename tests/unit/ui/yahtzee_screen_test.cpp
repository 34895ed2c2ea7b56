// The turns of a game of Yahtzee: a person’s, a bot’s and those with real dice.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/yahtzee_driving.hpp"

namespace chance::test {
namespace {

using Moves = std::vector<std::string>;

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

}  // namespace
}  // namespace chance::test
