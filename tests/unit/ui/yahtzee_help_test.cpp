// The coach during a game of Yahtzee: hints, comments and the Expert.
#include <doctest/doctest.h>

#include "support/yahtzee_driving.hpp"

namespace chance::test {
namespace {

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

}  // namespace
}  // namespace chance::test
