// A control that looks ready answers, and nothing else appears where a finger goes on tapping.
#include <doctest/doctest.h>

#include <algorithm>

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

TEST_CASE("slips: typing on quickly answers no question") {
  for (const char* word : {"play", "plan", "placy"}) {
    FakePlatform platform;
    Driver driver(platform, "#/games");
    seat_two_people(driver, "word", "a.1");
    type_run(driver, word, 120);
    CHECK(driver.shows("Letters: P L A"));
    CHECK(driver.shows("Is this a word?"));
  }
}

TEST_CASE("slips: at a reader's pace Y answers Yes, and N after No is a letter") {
  for (const int pace : {400, 700, 1000}) {
    for (const auto& [keys, outcome] :
         {std::pair{"caty", "Congratulations*"}, {"plann", "Letters: P L A N"}}) {
      CAPTURE(pace);
      FakePlatform platform;
      Driver driver(platform, "#/games");
      seat_two_people(driver, "word", "a.1");
      type_run(driver, keys, pace);
      CHECK(driver.shows(outcome));
    }
  }
}

TEST_CASE("slips: a control is deaf only while it looks so, however often it is pressed") {
  for (const int pace : {40, 150, 240}) {
    FakePlatform platform;
    Driver driver(platform, "#/games", small_phone);
    seat_two_people(driver, "word", "a.1");
    driver.click("B");
    driver.click("O");
    const ui::Point place = driver.place_of("S");
    driver.tap_after(after_a_look, place);
    int waited = 0;
    while (driver.shows("Is this a word?") && waited < after_a_look) {
      waited += pace;
      driver.wait(pace / 1000.0);
      const bool looked_ready = !driver.find("Yes")->unready;
      driver.tap_after(pace, place);
      CHECK(driver.shows("Is this a word?") != looked_ready);
    }
    CHECK(waited >= 500);
    CHECK(waited - pace < 500);
  }
}

TEST_CASE("slips: an unready control is drawn again when it is ready, and then no more") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  seat_two_people(driver, "21", "c.1");
  driver.tap_after(0, driver.place_of("+1"));
  CHECK(driver.find("+1")->unready);
  CHECK_FALSE(driver.find("+2")->unready);
  driver.settle();
  CHECK_FALSE(driver.find("+1")->unready);
}

TEST_CASE("slips: at Pig, one who taps on never rolls for the other") {
  for (const ScreenSize size : viewports) {
    FakePlatform platform;
    Driver driver(platform, "#/games", size);
    seat_two_people(driver, "pig", "demo");
    const ui::Point place = driver.place_of("Roll");
    for (int taps = 0; taps < 25; ++taps) driver.tap_after(400, place);
    CHECK(driver.shows("Ann rolled a 1. Ben to play."));
    const std::size_t before = moves_made(driver);
    driver.tap_after(0, driver.place_of("Roll"));
    CHECK(moves_made(driver) > before);
  }
}

TEST_CASE("slips: no result has a button where its game's main button was") {
  for (const auto& [game, main] : {std::pair{"lottery", "Flip"}, {"21", "+1"}, {"pig", "Roll"}}) {
    for (const ScreenSize size : viewports) {
      CAPTURE(game);
      FakePlatform platform;
      Driver driver(platform, concat("#/", game, "?seed=demo"), size);
      driver.settle();
      const ui::Rect place = driver.find(main)->rect;
      for (int taps = 0; taps < 500 && !driver.shows("Play again"); ++taps) {
        driver.click(driver.shows("Hold") && !driver.find("Hold")->disabled ? "Hold" : main);
        driver.settle();
      }
      for (const char* name : {"Play again", "Back to menu"}) {
        REQUIRE(driver.shows(name));
        CHECK(driver.find(name)->rect.intersection(place).height == 0);
      }
    }
  }
}

TEST_CASE("slips: no control of the table moves from under the finger that presses it") {
  for (const ScreenSize size : viewports) {
    FakePlatform platform;
    Driver driver(platform, "#/", size);
    for (const char* name : {"Deck*", "More hands", "More hands", "Undo", "Undo", "More hands",
                             "More hands", "Shuffle", "Deck*", "Deck*", "Undo", "Undo", "Roll",
                             "More hands", "Fewer hands", "Fewer hands"}) {
      CAPTURE(name);
      const ui::Point before = driver.place_of(name);
      driver.click(name);
      const auto& nodes = driver.frame().nodes;
      const auto pressed = std::ranges::find(nodes, driver.frame().focus, &ui::Node::id);
      CHECK(pressed->rect.centre() * driver.frame().zoom == before);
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
  for (const int pace : {0, 400}) {
    FakePlatform platform;
    Driver driver(platform, "#/daily");
    driver.press("r");
    for (int round = 1; round <= 13; ++round) {
      for (const char* key : {"ArrowDown", "Enter", "Enter"}) driver.press_after(pace, key);
    }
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
  CHECK(driver.app().table_dice().serial() == 25);
}

TEST_CASE("slips: a double tap on a pupil's number draws no prediction") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=dice&dice=2d6&pupils=30&pupil=ask", small_phone);
  const ui::Point number = driver.place_of("Pupil 13");
  driver.tap_after(0, number);
  driver.tap_after(200, number);
  CHECK(driver.find("Total: 7")->value == "0 blocks");
  driver.tap_after(600, number);
  CHECK(driver.find("Total: 7")->value != "0 blocks");
}

TEST_CASE("slips: what moves to the very centre of a new control is aimed at it") {
  using Source = ui::Event::Source;
  const auto showing = [](std::string id) {
    return ui::Frame{.nodes = {{.role = ui::Role::Button, .id = std::move(id)}}};
  };
  const auto second_counts = [&](ui::Point point, Source source) {
    ui::SlipFilter filter;
    filter.admits({.id = "old", .source = Source::Pointer}, showing("old"), 0);
    return filter.admits({.id = "new", .point = point, .source = source}, showing("new"), 0);
  };
  CHECK(second_counts({5, 0}, Source::PointerAtCentre));
  CHECK(second_counts({40, 0}, Source::Pointer));
  CHECK_FALSE(second_counts({0, 0}, Source::PointerAtCentre));
  CHECK_FALSE(second_counts({5, 0}, Source::Pointer));
}

}  // namespace
}  // namespace chance::test
