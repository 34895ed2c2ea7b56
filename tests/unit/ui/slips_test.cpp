// A press that lands on what has only just appeared is dropped, and no other is.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/driver.hpp"

namespace chance::test {
namespace {

constexpr ScreenSize small_phone = {375, 553};
constexpr int after_a_look = 2000;  // milliseconds

void seat_two_people(Driver& driver, const std::string& game, std::string_view seed) {
  app::Lineup lineup{game, {{"Ann"}, {"Ben"}}};
  if (game == "word") lineup.options = {{"judge", "players"}};
  app::Settings settings = driver.app().settings().get();
  settings.remember(lineup);
  driver.app().settings().set(settings);
  driver.go(concat("#/", game, "?seed=", seed));
  driver.settle();
}

std::size_t moves_made(Driver& driver) { return driver.app().current_record()->moves.size(); }

void double_tap(Driver& driver, std::string_view name, int milliseconds = 120) {
  const ui::Point place = driver.place_of(name);
  driver.tap_after(after_a_look, place);
  driver.tap_after(milliseconds, place + ui::Point{3, -2});
}

void type_run(Driver& driver, std::string_view keys, int milliseconds) {
  for (const char key : keys) driver.press_after(milliseconds, concat(key));
}

TEST_CASE("slips: a double tap on the third letter answers no question, whichever the letter") {
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    CAPTURE(letter);
    FakePlatform platform;
    Driver driver(platform, "#/games", small_phone);
    seat_two_people(driver, "word", "a.1");
    driver.tap_after(100, driver.place_of("B"));
    driver.tap_after(100, driver.place_of("O"));
    double_tap(driver, concat(letter));
    CHECK(driver.shows("Is this a word?"));
    driver.tap_after(after_a_look, driver.place_of("Yes"));
    CHECK(driver.shows("Congratulations*"));
  }
}

TEST_CASE("slips: typing on answers no question, at any steady pace") {
  for (const int pace : {0, 150, 700}) {
    for (const char* word : {"play", "plan", "placy"}) {
      CAPTURE(pace);
      FakePlatform platform;
      Driver driver(platform, "#/games");
      seat_two_people(driver, "word", "a.1");
      type_run(driver, word, pace);
      CHECK(driver.shows("Letters: P L A"));
      CHECK(driver.shows("Is this a word?"));

      // No, and then at once the next letter.
      driver.press_after(after_a_look, "n");
      driver.press_after(50, "y");
      CHECK(driver.shows("Letters: P L A Y"));
    }
  }
}

TEST_CASE("slips: a double letter is typed, but a double tap plays for one person") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  seat_two_people(driver, "word", "a.1");
  double_tap(driver, "B");
  type_run(driver, "oo", 0);
  CHECK(driver.shows("Letters: B O O"));
}

TEST_CASE("slips: steady taps on Battle all count, and stop at the result") {
  for (const ScreenSize size : {small_phone, ScreenSize{712, 325}, laptop}) {
    for (const int pace : {30, 700}) {
      FakePlatform platform;
      Driver driver(platform, "#/war?seed=demo.28", size);  // which takes 58 battles
      const ui::Point place = driver.place_of("Battle");
      int taps = 0;
      for (; !driver.shows("Play again") && taps < 100; ++taps) {
        const std::size_t before = moves_made(driver);
        driver.tap_after(pace, place);
        CHECK(moves_made(driver) > before);
      }
      for (taps = 0; taps < 10; ++taps) driver.tap_after(pace, place);
      CHECK(driver.shows("Congratulations*"));
      driver.tap_after(after_a_look, driver.place_of("Play again"));
      CHECK_FALSE(driver.shows("Congratulations*"));
    }
  }
}

TEST_CASE("slips: a steady Enter plays Yahtzee to its end, and not on through its main action") {
  for (const int pace : {0, 700}) {
    FakePlatform platform;
    Driver driver(platform, "#/daily");
    driver.press("r");
    for (int round = 1; round <= 13; ++round) {
      for (const char* key : {"ArrowDown", "Enter", "Enter"}) driver.press_after(pace, key);
    }
    for (int again = 0; again < 5; ++again) driver.press_after(pace, "Enter");
    CHECK(driver.shows("Rematch"));
    CHECK(platform.files.clipboard.empty());
    driver.press_after(after_a_look, "Enter");
    CHECK(platform.files.clipboard.starts_with("Daily Yahtzee"));
  }
}

TEST_CASE("slips: a double tap on Back to menu stays at the menu") {
  for (const ScreenSize size : {small_phone, ScreenSize{712, 325}, laptop}) {
    FakePlatform platform;
    Driver driver(platform, "#/war?seed=demo.28", size);
    driver.click("Skip to end");
    double_tap(driver, "Back to menu");
    CHECK(driver.app().router().route().page == "games");
  }
}

TEST_CASE("slips: a double tap leaves open the dialog that it has opened") {
  FakePlatform platform;
  Driver driver(platform, "#/21");
  double_tap(driver, "New game");
  CHECK(driver.shows("Start"));
}

TEST_CASE("slips: in 21 a double tap or key does not make the other person's move") {
  FakePlatform platform;
  Driver driver(platform, "#/games", small_phone);
  seat_two_people(driver, "21", "c.1");
  double_tap(driver, "+1");
  CHECK(driver.shows("The current number is: 2"));
  driver.tap_after(200, driver.place_of("+1"));
  CHECK(driver.shows("The current number is: 3"));
  driver.tap_after(0, driver.place_of("+2"));
  CHECK(driver.shows("The current number is: 5"));
  type_run(driver, "331", 100);
  CHECK(driver.shows("The current number is: 9"));
}

TEST_CASE("slips: a double click spends one roll, however late it is handled") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee?seed=demo");
  const ui::Point roll = driver.place_of("Roll");
  driver.tap_after(0, roll);
  driver.wait(0.412);
  driver.tap_after(152, roll);
  CHECK(driver.shows("Roll · 2 left"));
  type_run(driver, "rr", 290);
  CHECK(driver.shows("Roll · 1 left"));
  driver.press_after(20, "r");
  CHECK(driver.shows("Roll: none left*"));
}

TEST_CASE("slips: a quick player goes from Roll to a die, to Roll and to a box") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee?seed=demo", small_phone);
  for (const char* name : {"Roll", "Die 1*", "Roll*"}) driver.tap_after(0, driver.place_of(name));
  CHECK(driver.shows("Roll · 1 left"));
  driver.tap_after(0, driver.place_of("Chance*"));
  CHECK(driver.shows("Chance: filled*"));
}

TEST_CASE("slips: the deck and the table's Roll never lose a tap") {
  FakePlatform platform;
  Driver driver(platform, "#/", small_phone);
  const ui::Point deck = driver.place_of("Deck*");
  for (int taps = 0; taps < 52; ++taps) driver.tap_after(10, deck);
  CHECK(driver.app().table().deck().cards_left() == 0);
  const ui::Point roll = driver.place_of("Roll");
  for (int taps = 0; taps < 20; ++taps) driver.tap_after(10, roll);
  type_run(driver, "rrrrr", 0);
  CHECK(driver.app().table().dice().rolls == 25);
}

TEST_CASE("slips: what moves to the very centre of a new control is aimed at it") {
  using Source = ui::Event::Source;
  const auto showing = [](std::string id) {
    return ui::Frame{.nodes = {{.role = ui::Role::Button, .id = std::move(id)}}};
  };
  const auto second_counts = [&](ui::Point point, Source source) {
    ui::SlipFilter filter;
    filter.admits({.id = "old", .source = Source::Pointer}, showing("old"));
    return filter.admits({.id = "new", .point = point, .source = source}, showing("new"));
  };
  CHECK(second_counts({5, 0}, Source::PointerAtCentre));
  CHECK(second_counts({40, 0}, Source::Pointer));
  CHECK_FALSE(second_counts({0, 0}, Source::PointerAtCentre));
  CHECK_FALSE(second_counts({5, 0}, Source::Pointer));
}

}  // namespace
}  // namespace chance::test
