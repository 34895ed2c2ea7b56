// Pig's screen, played with no GL. With the seed "demo" the first seat rolls 5, and later 6 and 4.
#include <doctest/doctest.h>

#include "support/driver.hpp"

namespace chance::test {
namespace {

void start_pig(Driver& driver, std::vector<Player> players) {
  app::Settings settings = driver.app().settings().get();
  settings.remember({"pig", std::move(players)});
  driver.app().settings().set(settings);
  driver.go("#/pig?seed=demo");
}

TEST_CASE("Pig: the perfect bot and the hint wait for the solution, and a person does not") {
  FakePlatform platform;
  Driver driver(platform, "#/games", viewports[0]);
  start_pig(driver, {{"Zoë"}, {"Bot", "perfect"}});
  CHECK(driver.find("Hold")->disabled);
  CHECK(driver.find("Hint")->disabled);
  driver.click("Roll");
  CHECK(driver.shows("Zoë: roll again, or hold at 5?"));
  driver.press("h");
  CHECK(driver.shows("Zoë banked 5. Bot is thinking…"));
  driver.wait(5);
  driver.wait(5);
  CHECK(driver.app().current_record()->moves.size() == 5);  // its first roll is no choice
  driver.try_viewports();

  platform.jobs.finish();
  driver.wait(0);
  driver.settle();
  driver.press("r");
  driver.click("Hint");
  CHECK(driver.shows("Roll wins *"));
  CHECK(driver.app().current_record()->assisted);
  driver.try_viewports();
}

TEST_CASE("Pig: two people play to the end, and the game is in History") {
  FakePlatform platform;
  Driver driver(platform, "#/games", viewports[0]);
  start_pig(driver, {{"Zoë"}, {std::string(40, 'W')}});
  for (int press = 0; press < 400 && !driver.shows("Play again"); ++press) {
    driver.press(press % 4 == 3 ? "h" : "r");
    if (press % 40 == 2) driver.try_viewports();
  }
  CHECK(driver.shows("Congratulations *"));
  driver.try_viewports();
  driver.go("#/history");
  driver.settle();
  CHECK(driver.app().history().games().size() == 1);
}

TEST_CASE("Pig's experiment shows the game that it has just counted") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=pig&seed=demo", viewports[0]);
  driver.click("Run 1 game");
  for (int solve = 0; solve < 2; ++solve) {  // the trial's, and then its picture's
    platform.jobs.finish();
    driver.wait(0);
  }
  CHECK(driver.shows("Hold at *"));
  driver.try_viewports();
}

}  // namespace
}  // namespace chance::test
