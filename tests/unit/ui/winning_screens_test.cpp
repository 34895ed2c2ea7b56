// Hints, comments, the Champion and the Review in a game to win. The strategy is of zeros, and only
// the last two rounds' chances are true; tests/browser/winning.spec.mjs has the true figures.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/mentions.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using yahtzee::Box;
using Report = jobs::Report;

// Its first eleven boxes make 60, and leave the two named. The dice are real, so they can be
// chosen.
Record two_boxes_left(int players, Box one, Box other) {
  Record record = yahtzee_record("", {}, players);
  for (const Box box : yahtzee::all_boxes.without(one).without(other)) {
    for (int seat = 0; seat < players; ++seat) {
      record.moves.insert(record.moves.end(), {"dice 12345", concat("score ", box_id(box))});
    }
  }
  return record;
}

// With 60 points and 2 3 4 4 4, only a Yahtzee can reach 105, though the straight is worth more.
Record long_shot() {
  Record record = two_boxes_left(1, Box::LargeStraight, Box::Yahtzee);
  record.challenge = Challenge{"Bo", 105};
  record.moves.emplace_back("dice 23444");
  return record;
}

Match match_of(const Record& record) { return *Match::open(rules_of<yahtzee::Yahtzee>, record); }

struct Visit {
  explicit Visit(std::string_view route = "#/") : driver(platform, route, phone) {
    app::Settings settings = driver.app().settings().get();
    settings.warned_of_hints = true;
    settings.live_coach = true;
    driver.app().settings().set(settings);
  }

  void play(const Record& record) {
    CHECK(driver.app().games().play_shared(match_of(record)));
    driver.wait(0);
    solve();
  }

  void solve() {
    platform.jobs.report_to(
        "solve forced",
        {Report::Kind::Finished, 1, yahtzee::Strategy(yahtzee::RuleSet::Forced).to_bytes()});
    driver.wait(0);
  }

  void answer() {
    answer_win_jobs(platform.jobs);
    driver.wait(0);
  }

  void fail() {
    platform.jobs.report({Report::Kind::Failed, 0, "The worker was lost."});
    driver.wait(0);
  }

  FakePlatform platform;
  Driver driver;
};

TEST_CASE("a hint against a challenge gives points and chance, and says that they disagree") {
  Visit visit;
  Driver& driver = visit.driver;
  visit.play(long_shot());
  driver.click("Hint");
  CHECK(driver.shows("Solving"));
  CHECK_FALSE(driver.app().current_record()->assisted);
  visit.answer();
  // Two more fours in two rolls, or failing that a Yahtzee in the last round: 9.3% + 4.2%.
  REQUIRE(driver.shows("Best to win: Keep 4 4 4, expect*"));
  CHECK(driver.heard() ==
        Mentions("Win chance 13.5%. Best for points: Keep 2 3 4. This goes for Yahtzee"));
  driver.try_viewports();
  driver.resize(phone);
  driver.click("Hint: all moves");
  CHECK(driver.shows("expected score · exact win chance"));
  CHECK(driver.children("Moves").at(0).ends_with(", best to win"));
  CHECK(driver.find("Keep 2 3 4:*")->name.find("best for points") != std::string::npos);
  driver.try_viewports();
}

TEST_CASE("a game's chances of winning are worked out from its first roll on, unasked") {
  Visit visit("#/yahtzee?seed=demo");
  visit.solve();
  CHECK(visit.platform.jobs.requests().empty());
  visit.driver.click("Roll*");
  REQUIRE(visit.platform.jobs.requests().size() == 1);
  CHECK(visit.platform.jobs.requests().front().starts_with("win forced"));
}

TEST_CASE("an early hint is called an estimate, and is for points if the chances fail") {
  for (const bool fails : {false, true}) {
    Visit visit;
    visit.play(yahtzee_record("", {"dice 12345"}, 2));
    visit.driver.click("Hint");
    fails ? visit.fail() : visit.answer();
    CHECK(visit.driver.shows(concat("Best: Score Large Straight, expect 40.0.",
                                    fails ? "" : " Estimated win chance 54.0%.")));
    visit.driver.try_viewports();
    visit.driver.resize(laptop);
    CHECK(visit.driver.shows(fails ? "expected final score"
                                   : "expected score · estimated win chance"));
  }
}

TEST_CASE("live coaching lets a right gamble pass, names a missed one, and delays no move") {
  for (const bool gambles : {true, false}) {
    Visit visit;
    Driver& driver = visit.driver;
    visit.play(long_shot());
    for (const char key : std::string(gambles ? "345" : "123")) driver.press(concat(key));
    driver.press("r");
    CHECK(driver.app().current_record()->moves.back() == (gambles ? "keep 444" : "keep 234"));
    visit.answer();
    CHECK(driver.app().current_record()->assisted);
    CHECK(driver.shows("Best to win: Keep 4 4 4, with 13.5% against*") == !gambles);
    CHECK(driver.heard().find(" cost ") == std::string::npos);
    driver.try_viewports();
  }
}

TEST_CASE("the Champion is offered, waits for its chances, and recovers from their failure") {
  Visit visit("#/yahtzee");
  Driver& driver = visit.driver;
  driver.click("New game");
  driver.try_viewports();
  driver.resize(phone);
  driver.tap_after(2000, driver.frame().find("kind-2-5")->rect.centre());
  driver.click("Start");
  CHECK(driver.app().current_record()->players.at(1) == Player{"Champion bot", "champion"});
  visit.solve();
  driver.press("r");
  driver.click("Chance*");
  driver.settle();
  CHECK(driver.shows("Solving"));
  visit.fail();
  driver.try_viewports();
  driver.click("Try again");
  visit.answer();
  driver.settle();
  CHECK(driver.shows("Round 2 of 13"));
}

TEST_CASE("the Review grades nothing until it knows about winning, and excuses the gamble") {
  Record record = long_shot();
  record.moves.insert(record.moves.end(), {"keep 444", "dice 44", "score yahtzee", "dice 11111",
                                           "score large-straight"});
  Visit visit("#/review?g=" + write_link_code(match_of(record)));
  Driver& driver = visit.driver;
  visit.solve();
  CHECK(driver.shows("Perfect play:*"));
  driver.click("Costliest");
  CHECK(driver.shows("Working out chances"));
  driver.try_viewports();
  visit.fail();
  driver.resize(phone);
  driver.click("Winning");
  CHECK(driver.shows("With no chances of winning, moves are graded for points alone. The worker*"));
  driver.try_viewports();
  driver.click("Try again");
  visit.answer();
  CHECK(driver.shows("Who was ahead*"));
  driver.try_viewports();

  driver.resize(phone);
  driver.click("All moves");
  while (!driver.shows("Round 12, roll 1*")) driver.click("Next page");
  CHECK(driver.find("Round 12, roll 1*")->name.find("Keep 4 4 4: Best to win") !=
        std::string::npos);
  driver.click("Round 12, roll 1*");
  CHECK(driver.shows("No move was better than the one played."));
  CHECK(driver.find("Keep 4 4 4:*")->name == Mentions("13.5% to win"));
  CHECK(driver.find("Keep 2 3 4:*")->name.ends_with("best for points"));
  driver.try_viewports();
  driver.click("Try again");
  for (const char* key : {"1", "2", "3"}) driver.press(key);
  driver.click("Keep 2 3 4");
  CHECK(driver.heard() == Mentions("No better than in the game. “Keep 2 3 4” has a win chance of"));
  driver.try_viewports();
}

TEST_CASE("the chart of who was ahead marks a player's own mistakes") {
  Record record = two_boxes_left(2, Box::LargeStraight, Box::Yahtzee);
  record.moves.insert(record.moves.end(),
                      {"dice 12345", "score yahtzee", "dice 12345", "score large-straight",
                       "dice 11223", "score large-straight", "dice 11223", "score yahtzee"});
  Visit visit("#/review?g=" + write_link_code(match_of(record)));
  Driver& driver = visit.driver;
  visit.solve();
  visit.answer();
  driver.try_viewports();
  driver.resize(laptop);
  const auto row = [&](std::string_view name) {
    const ui::Node* const cell = driver.find(name);
    REQUIRE(cell != nullptr);
    return std::pair(cell[1].name, cell[2].name);
  };
  CHECK(row("Start (estimate)").second.empty());
  CHECK(row("Round 12").second == row("Round 12").first);
  CHECK(row("Round 12, rival").second.empty());
  CHECK(row("Round 13, rival").first == "0%");
  driver.click("Next player");
  CHECK(row("Round 12").second.empty());
  CHECK(row("Round 13").first == "100%");
}

}  // namespace
}  // namespace chance::test
