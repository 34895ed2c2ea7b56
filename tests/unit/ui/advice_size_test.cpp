// The coach's advice is among the largest text on the screen, and moves no control to be so.
#include <doctest/doctest.h>

#include <map>

#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

// Of the first line of text that is painted with this beginning; 0 if none is.
float painted_size(const Driver& driver, std::string_view start) {
  for (const ui::PaintedText& line : driver.frame().painted) {
    if (line.text.starts_with(start) && line.box.height > 0) return line.size;
  }
  return 0;
}

std::map<std::string, ui::Rect> places_of_controls(const Driver& driver) {
  std::map<std::string, ui::Rect> places;
  for (const ui::Node& node : driver.frame().nodes) {
    if (node.is_control()) places[node.id] = node.rect;
  }
  return places;
}

void check_unmoved(const Driver& driver, const std::map<std::string, ui::Rect>& before) {
  const auto now = places_of_controls(driver);
  for (const auto& [id, place] : before) {
    CHECK_MESSAGE((now.contains(id) && now.at(id) == place), id);
  }
}

void open_with_coach(FakePlatform& platform, Driver& driver, const std::string& dice) {
  driver.app().settings().change(
      [](app::Settings& settings) { settings.warned_of_hints = settings.live_coach = true; });
  const Record record = yahtzee_record("", {"dice " + dice});
  REQUIRE(driver.app().games().play_shared(*Match::open(rules_of<yahtzee::Yahtzee>, record)));
  driver.wait(0);
  platform.jobs.report_to("solve forced", {jobs::Report::Kind::Finished, 1,
                                           yahtzee::Strategy(yahtzee::RuleSet::Forced).to_bytes()});
  driver.wait(1);
}

TEST_CASE("a hint and a live comment are as large as a heading, at every size") {
  for (const ScreenSize size : viewports) {
    INFO(size.width, "×", size.height);
    FakePlatform platform;
    Driver driver(platform, "#/", size);
    open_with_coach(platform, driver, "23456");
    const auto before = places_of_controls(driver);
    driver.click("Hint");
    CHECK(painted_size(driver, "Score Large Straight") >= ui::font::heading.size);
    CHECK(painted_size(driver, "No roll scores more") >= ui::font::small.size);
    check_unmoved(driver, before);
    driver.click("Ones:*");
    CHECK(painted_size(driver, "Better: ") >= ui::font::body.size);
  }
}

TEST_CASE("a hint in a duel is as large as a heading too") {
  for (const ScreenSize size : viewports) {
    INFO(size.width, "×", size.height);
    FakePlatform platform;
    Driver driver(platform, "#/games", size);
    REQUIRE(driver.app().games().start_game(**find_game("21"), {"21", {{"Ann"}, {"Ben"}}}));
    driver.go("#/21");
    const auto before = places_of_controls(driver);
    driver.click("Hint");
    CHECK(painted_size(driver, "Add 3 to say 4.") >= ui::font::heading.size);
    CHECK(painted_size(driver, "Whoever keeps") >= ui::font::small.size);
    check_unmoved(driver, before);
  }
}

TEST_CASE("a reason that has no room is one press away, and is never made small") {
  FakePlatform platform;
  Driver driver(platform, "#/", {375, 553});
  driver.scale_text(1.5F);
  open_with_coach(platform, driver, "13456");
  driver.click("Hint");
  const ui::Node* const advice = driver.find("Best: *");
  REQUIRE(advice != nullptr);
  const std::string reason = advice[1].name;
  for (const ui::PaintedText& line : driver.frame().painted) {
    if (advice[1].rect.contains(line.box.centre())) CHECK(line.size >= ui::font::body.size);
  }
  driver.click("Why?");
  std::string painted;
  for (const ui::PaintedText& line : driver.frame().painted) {
    if (line.size > ui::font::body.size) painted += line.text + ' ';
  }
  CHECK(painted.find(reason) != std::string::npos);
  CHECK(painted.find("Score Ones") != std::string::npos);  // one of the ranked moves
}

}  // namespace
}  // namespace chance::test
