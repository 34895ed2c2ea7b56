// Correcting an earlier turn of a game with real dice.
#include <doctest/doctest.h>

#include "app/yahtzee/turn_correction.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using yahtzee::RuleSet;

std::vector<std::string> listed_moves(std::string_view moves) {
  const auto parts = split(moves, ",");
  return {parts.begin(), parts.end()};
}

void open_real_dice(Driver& driver, Record record) {
  record.seed.reset();
  CHECK(driver.app().games().play_shared(*open_record(std::move(record))));
  driver.wait(0);
}

void open_real_dice(Driver& driver, std::string_view moves, int players = 1) {
  open_real_dice(driver, yahtzee_record("", listed_moves(moves), players));
}

std::string moves_now(Driver& driver) { return join(driver.app().current_record()->moves, ","); }

TEST_CASE("a game with real dice is corrected from History, and stays one game") {
  std::string rolls = "all";
  SUBCASE("with every roll") {}
  SUBCASE("with the final dice only") { rolls = "final"; }
  Record record = yahtzee_record("", {});
  record.options.push_back({"rolls", rolls});
  for (const yahtzee::Box box : variant_of(RuleSet::Forced).boxes) {
    record.moves.insert(record.moves.end(), {"dice 11224", concat("score ", box_id(box))});
  }
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  open_real_dice(driver, record);
  driver.go("#/yahtzee");
  driver.go("#/history");
  driver.settle();
  driver.click("Player 1 scored 20*");
  driver.settle();
  driver.try_viewports();
  driver.click("Correct a turn");
  driver.click("Round 1: *");
  driver.click("Die 5: 4");
  driver.click("Enter 1");
  driver.click("Ones: score 3");
  driver.go("#/history");
  driver.settle();
  CHECK(driver.shows("Player 1 scored 21*"));
  CHECK(driver.app().history().games().size() == 1);
}

TEST_CASE("a wrong die is corrected three turns back, and the later turns stay") {
  const std::string later =
      ",dice 66612,score sixes,dice 23456,score large-straight,dice 11123,score ones";
  FakePlatform platform;
  {
    Driver driver(platform, "#/", phone);
    Record record = yahtzee_record("", listed_moves("dice 44412,score fours" + later), 2);
    record.options.push_back({"rolls", "final"});
    open_real_dice(driver, record);
    driver.press("5");
    driver.click("Fours: filled with 12");
    CHECK(driver.shows("Round 1: Player 1"));
    CHECK(driver.shows("Large Straight: score 0"));
    driver.try_viewports();
    driver.click("Die 4: 1");
    CHECK(driver.find("Fours*")->disabled);
    driver.click("Enter 4");
    driver.click("Fours: score 16");
    CHECK(driver.heard().ends_with("Corrected: Player 1 scored 16 in Fours.\n"));
    CHECK(driver.shows("Die 1: 5"));
  }
  Driver reloaded(platform, "#/yahtzee");
  CHECK(moves_now(reloaded) == "dice 44442,score fours" + later);
  CHECK(reloaded.shows("Total: 56"));
  CHECK_FALSE(reloaded.app().current_record()->assisted);
}

TEST_CASE("a correction that makes a later move illegal names it, and changes nothing") {
  const std::string moves =
      "dice 33333,score chance,dice 12346,score ones,dice 44444,score full-house";
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  open_real_dice(driver, moves);
  driver.click("Chance: filled with 15");
  driver.click("Ones: score 0");
  CHECK(driver.shows(
      "Player 1’s move in round 2, Score Ones, would not be legal. Ones is already filled."));
  driver.click("OK");
  // The five 4s would become a joker, which must go in Fours.
  driver.click("Yahtzee: score 50");
  CHECK(driver.shows("Player 1’s move in round 3, Score Full House, would not be legal. Extra*"));
  driver.try_viewports();
  driver.press("Escape");
  CHECK(moves_now(driver) == moves);
  driver.click("Cancel");
  CHECK(driver.shows("Round 4 of 13"));
  CHECK(moves_now(driver) == moves);
}

TEST_CASE("with every roll entered, any roll and any keep of a turn can be corrected") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  open_real_dice(driver, "dice 66123,keep 66,dice 645,keep 666,dice 12,score sixes,dice 12345");
  CHECK(driver.find("Sixes: filled*")->disabled);  // a tap now would be meant for the dice in hand
  driver.click("More");
  driver.click("Correct a turn");
  driver.try_viewports();
  driver.click("Round 1: Player 1 scored 18 in Sixes.");
  driver.try_viewports();
  driver.click("Die 1: 6");
  CHECK(driver.find("Earlier in the turn")->disabled);
  driver.press("5");
  driver.click("Earlier in the turn");
  driver.click("Die 5: 5");
  driver.try_viewports();
  driver.click("Die 4: 4");
  CHECK(driver.shows("At least one die was rolled again."));
  driver.click("OK");
  driver.click("Fives: score 10");
  CHECK(moves_now(driver) == "dice 56123,keep 56,dice 645,keep 5566,dice 1,score fives,dice 12345");
}

TEST_CASE("a finished game is corrected in History too, and a seeded one not at all") {
  Record record =
      played_yahtzee(yahtzee_record("fix", {}, 6, yahtzee::rule_set("yatzy")), "beginner").record();
  for (Player& player : record.players) player.name = std::string(39, 'W') + player.name.back();
  record.moves.pop_back();
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  open_real_dice(driver, record);
  driver.click("Yatzy: score 50");
  driver.settle();
  const auto position = [&]() -> const Position& {
    return driver.app().games().session(**find_game("yatzy")).match().position();
  };
  const int before = position().scores()[5];

  driver.click("More");
  driver.click("Correct a turn");
  driver.try_viewports();
  driver.click("Round 15*");
  driver.try_viewports();
  for (const char* die : {"1", "2", "3", "4", "6"}) driver.press(die);
  driver.click("Yatzy: score 0");
  CHECK(driver.shows("Rematch"));
  driver.app().history().load();
  driver.settle();
  REQUIRE(driver.app().history().games().size() == 1);
  CHECK(position().scores()[5] == before - 50);
  CHECK(driver.app().history().games()[0]->seats[5].score == position().scores()[5]);

  driver.go("#/yahtzee?seed=demo");
  driver.press("r");
  driver.click("Chance*");
  CHECK(driver.find("Chance: filled*")->disabled);
  driver.click("More");
  CHECK_FALSE(driver.shows("Correct a turn"));
}

TEST_CASE("any correction changes one turn, or nothing") {
  SeedStream source(*Seed::parse("corrections"), "edits");
  const auto below = [&](std::size_t count) {
    return static_cast<std::size_t>(source.below(static_cast<int>(count)));
  };
  for (const RuleSet rules : named_rule_sets()) {
    Record record = played_yahtzee(yahtzee_record("edits", {}, 3, rules), "random").record();
    record.moves.resize(record.moves.size() / 2);
    FakePlatform platform;
    Driver driver(platform);
    open_real_dice(driver, record);
    app::GameSession& session = driver.app().games().session(**find_game(variant_of(rules).game));
    std::array<int, 2> outcomes = {};
    for (int trial = 0; trial < 60; ++trial) {
      const Record earlier = session.record();
      const auto before = app::scored_turns(session.match());
      const std::size_t chosen = below(before.size());
      app::TurnCorrection turn(session.match(), before[chosen].seat, before[chosen].box);
      const std::size_t roll = below(turn.rolls().size());
      if (roll > 0) turn.toggle_kept(roll - 1, below(dice_count));
      turn.take_back(roll, below(dice_count));
      turn.enter(roll, roll_die(source));
      const auto card = variant_of(rules).card;
      const yahtzee::Box box = card[below(card.size())].box;
      const bool applied = static_cast<bool>(turn.apply(session, box));
      ++outcomes[applied ? 1 : 0];
      if (!applied) {
        CHECK(session.record() == earlier);
        continue;
      }
      const auto after = app::scored_turns(session.match());
      REQUIRE(after.size() == before.size());
      for (std::size_t index = 0; index < after.size(); ++index) {
        const bool edited = index == chosen;
        CHECK(after[index].box == (edited ? box : before[index].box));
        CHECK(frequencies(after[index].dice) ==
              frequencies(edited ? turn.rolls().back().dice : before[index].dice));
      }
    }
    CHECK(std::ranges::min(outcomes) > 10);
  }
}

}  // namespace
}  // namespace chance::test
