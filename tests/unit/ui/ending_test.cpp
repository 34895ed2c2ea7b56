// The result of a game of five dice, the daily game and How to play. The coach has a strategy of
// zeros.
#include <doctest/doctest.h>

#include "app/history/consolation.hpp"
#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using yahtzee::RuleSet;

// All but the last move of a game in which the last seat throws better dice than the others.
Record almost_over(int players, RuleSet rules = RuleSet::Forced) {
  Record record = yahtzee_record("demo", {}, players, rules);
  for (const yahtzee::BoxRule& line : variant_of(rules).card) {
    for (int seat = 1; seat <= players; ++seat) {
      record.moves.emplace_back(seat == players ? "dice 33366" : "dice 11122");
      record.moves.push_back(concat("score ", box_id(line.box)));
    }
  }
  record.moves.pop_back();
  return record;
}

struct LastMove {
  explicit LastMove(const Record& record, RuleSet rules = RuleSet::Forced) {
    CHECK(driver.app().games().play_shared(*open_record(record)));
    driver.wait(0);
    driver.click(concat(box_name(variant_of(rules).card.back().box), ": score*"));
    driver.try_viewports();
    platform.jobs.report_to(concat("solve ", rule_set_id(rules)),
                            {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(rules).to_bytes()});
    driver.wait(0);
    answer_win_jobs(platform.jobs);
    driver.settle();
  }

  const Match& match() {
    return driver.app().games().session(**find_game(driver.app().router().route().page)).match();
  }

  FakePlatform platform;
  Driver driver{platform, "#/", phone};
};

TEST_CASE("the result is the outcome and the scores, and the review and the cards are a tap away") {
  for (const RuleSet rules : named_rule_sets()) {
    Record record = almost_over(2, rules);
    record.players[0].bot = "beginner";
    LastMove end(record, rules);
    Driver& driver = end.driver;
    CHECK(app::result_headline(end.match()) == "You win");
    CHECK(app::is_cause_for_cheer(end.match()));
    CHECK(driver.shows("Player 2 wins with*"));
    CHECK(driver.children("Ranking").size() == 2);
    CHECK_FALSE(driver.shows("Luck: *"));
    CHECK_FALSE(driver.shows("Player 1, Total: *"));
    CHECK(driver.find("Rematch")->primary);
    driver.try_viewports();

    driver.click("Scorecards");
    CHECK(driver.shows("Player 1, Total: *"));
    CHECK(driver.shows("Player 2, Total: *"));
    driver.try_viewports();
    driver.click("Card of Player 1*");
    CHECK(driver.shows("Player 1’s scorecard"));
    driver.try_viewports();
    driver.click("Scorecards");
    CHECK_FALSE(driver.shows("Player 1’s scorecard"));
    driver.click("Review");
    driver.settle();
    CHECK(driver.shows("Luck: *"));
  }
}

TEST_CASE("a loss, a challenge and a game alone each have their headline") {
  const auto finished = [](Record record) {
    record.moves.emplace_back("score chance");
    return *open_record(record);
  };
  Record lost = almost_over(2);
  lost.players[1] = {"Expert bot", "expert"};
  CHECK(app::result_headline(finished(lost)) == "Expert bot wins");
  CHECK(app::result_margin(finished(lost)) == "By 42 points");
  CHECK_FALSE(app::is_cause_for_cheer(finished(lost)));

  Record alone = almost_over(1);
  CHECK(app::result_headline(finished(alone)) == "88 points");
  for (const auto& [score, headline] :
       {std::pair(87, "You win"), {88, "A tie"}, {89, "Challenge lost"}}) {
    alone.challenge = Challenge{"Ann", score};
    CHECK(app::result_headline(finished(alone)) == headline);
    CHECK(app::is_cause_for_cheer(finished(alone)) == (score < 88));
  }
}

TEST_CASE("a challenge's result ranks the challenger too, and a loss is told kindly") {
  Record record = almost_over(1);
  record.challenge = Challenge{"Ann", 89};
  LastMove end(record);
  CHECK(end.driver.children("Ranking") ==
        std::vector<std::string>{"1st: Ann, 89 points", "Card of Player 1: 88 points, 2nd"});
  CHECK(end.driver.shows("Better luck next time!"));
  CHECK(end.driver.shows("So close: only 1 point behind!"));
}

TEST_CASE("a loser is told their best turn, or that they beat their average, all in view") {
  Record record = almost_over(2);
  record.players[1] = {"Beginner bot", "beginner"};
  record.moves.emplace_back("score chance");
  const Match lost = *open_record(record);
  REQUIRE(lost.position().scores() == std::vector{46, 88});
  const auto told = [&](int earlier_score) {
    const app::Summary earlier{
        .id = "a", .game = "yahtzee", .seats = {{"Player 1", false, earlier_score}}};
    return app::consolation(app::People(std::array{&earlier}, {}), lost);
  };
  CHECK(told(45) == "Better than your average of 45!");
  CHECK(told(46) == "Your best turn made 25 points.");

  record.moves.pop_back();
  FakePlatform platform;
  Driver driver(platform, "#/", small_phone);
  CHECK(driver.app().games().play_shared(*open_record(record)));
  driver.wait(0);
  driver.settle();
  CHECK(driver.shows("Your best turn made 25 points."));
  const ui::Node& verdict = *driver.frame().find("ending");
  CHECK(verdict.range.most <= verdict.rect.height);
  driver.try_viewports();
}

TEST_CASE("the result fits with any number of players, and where there is nothing to review") {
  for (const int players : {1, 3, 6}) {
    Record record = almost_over(players, yahtzee::rule_set("yatzy"));
    for (Player& player : record.players) player.name = std::string(39, 'W') + player.name.back();
    LastMove end(record, yahtzee::rule_set("yatzy"));
    end.driver.try_viewports();
    end.driver.click("Scorecard*");
    end.driver.try_viewports();

    record.seed.reset();
    record.options.push_back({"rolls", "final"});
    LastMove paper(record, yahtzee::rule_set("yatzy"));
    CHECK(paper.driver.find("Rematch")->primary);
    CHECK_FALSE(paper.driver.shows("Review"));
    paper.driver.click("Scorecard*");
    CHECK(paper.driver.shows("For a review, choose*"));
    CHECK(paper.driver.shows("Full House: filled*") == (players == 1));
    paper.driver.try_viewports();
  }
}

TEST_CASE("a win and five alike are cheered for a moment, and then the picture rests") {
  for (const bool wins : {true, false}) {
    FakePlatform platform;
    Driver driver(platform, "#/", phone);
    Record record = almost_over(2);
    if (!wins) record.moves = {};
    record.seed.reset();
    CHECK(driver.app().games().play_shared(*open_record(record)));
    driver.allow_motion();
    driver.wait(0);
    driver.settle();
    if (wins) driver.click("Chance: score*");
    for (int die = 0; !wins && die < dice_count; ++die) driver.press("4");
    driver.wait(1.5);
    CHECK(driver.frame().wake_at);
    driver.wait(2);
    CHECK_FALSE(driver.frame().wake_at);
  }
}

TEST_CASE("the daily game has its title and date, ends with Share, and marks its tile") {
  FakePlatform platform;
  Driver driver(platform, "#/daily", phone);
  CHECK(driver.shows("Daily Yahtzee, 1 March 2026"));
  CHECK(driver.frame().title == "Daily Yahtzee – Game of Chance");
  driver.try_viewports();
  platform.jobs.report(
      {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(RuleSet::Forced).to_bytes()});
  for (const yahtzee::Box box : yahtzee::all_boxes) {
    driver.click("Roll");
    driver.click(concat(box_name(box), ": score*"));
  }
  driver.settle();
  const Match& match = driver.app().games().session(rules_of<yahtzee::Yahtzee>).match();
  const int score = match.position().scores()[0];
  const int perfect =
      play_perfectly(yahtzee::Strategy(RuleSet::Forced), *match.record().seed, 0).total();
  CHECK(driver.shows(concat("The coach played this game too, and scored ", perfect, ".")));
  CHECK(driver.shows("Streak: 1 day"));
  CHECK(driver.children("Daily scores") == std::vector{concat("1 March 2026: ", score)});
  CHECK(driver.frame().focus == "share-result");
  driver.try_viewports();
  driver.click("Share");
  driver.settle();
  CHECK(platform.files.clipboard.starts_with(concat("Daily Yahtzee 2026-03-01: ", score)));

  for (const char* page : {"#/", "#/games"}) {
    driver.go(page);
    CHECK(driver.shows(concat("Done today: ", score)));
    driver.try_viewports();
  }

  driver.resize(laptop);
  driver.go("#/");
  CHECK(driver.shows("Choose a game"));
  driver.wait(24 * 60 * 60);
  CHECK(driver.shows("Play today’s game"));

  driver.resize(phone);
  driver.wait(30 * 24 * 60 * 60);
  driver.go("#/history");
  driver.settle();
  CHECK(driver.children("Daily scores").empty());
  driver.click("Previous month");
  CHECK(driver.children("Daily scores").size() == 1);
  driver.try_viewports();
}

TEST_CASE("How to play shows each box of the card with dice") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee", phone);
  driver.click("How to play");
  for (const yahtzee::Box box : yahtzee::all_boxes)
    CHECK(driver.shows(concat(box_name(box), ": *")));
  CHECK(driver.shows("Small Straight: 1, 2, 3, 4, 6 scores 30.*"));
  driver.try_viewports();

  driver.go("#/yatzy");
  driver.click("How to play");
  CHECK(driver.shows("Small Straight: 1, 2, 3, 4, 5 scores 15.*"));
  CHECK(driver.shows("Two Pairs: 5, 5, 3, 3, 1 scores 16.*"));
  CHECK_FALSE(driver.shows("Another Yahtzee"));
  driver.try_viewports();
}

}  // namespace
}  // namespace chance::test
