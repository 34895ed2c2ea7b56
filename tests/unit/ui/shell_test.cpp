// What all screens share: routes, the menu, dialogs, focus and names.
#include <doctest/doctest.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "ui/screens/screen_list.hpp"

namespace chance::test {
namespace {

const std::string& focused_name(const Driver& driver) {
  return driver.frame().find(driver.frame().focus)->name;
}

TEST_CASE("a route survives any text") {
  const app::Route route{"odds", {{"seed", "a b&c=d%/é"}, {"empty", ""}}};
  CHECK(app::Route::parse(route.fragment()) == route);
  CHECK(app::Route::parse("").page.empty());
  CHECK(app::Route::parse("#war/").page == "war");
  CHECK(app::Route::parse("#/?seed=100%").parameter("seed") == "100%");
  CHECK(app::Route::parse("#/?seed=%4%41").parameter("seed") == "%4A");
}

TEST_CASE("every screen fits every size, and then rests") {
  FakePlatform platform;
  Driver driver(platform);
  for (const ui::ListedScreen& screen : ui::all_screens()) {
    driver.go(concat("#/", screen.page));
    CHECK(driver.shows(screen.title));
    driver.try_viewports();
  }
  driver.go("#/games");
  CHECK_FALSE(driver.frame().wake_at);
}

TEST_CASE("a bad address is explained, and the table still plays") {
  FakePlatform platform;
  Driver driver(platform, "#/poker");
  CHECK(driver.shows("There is no page \"poker\"."));
  driver.click("Dismiss");
  driver.go("#/?seed=a%20b");
  CHECK(driver.heard() == Mentions("A seed may hold only"));
  driver.click("Roll");
  CHECK_FALSE(driver.find("Result")->value.empty());
}

TEST_CASE("the menu lists the three games first, and Exit says goodbye") {
  FakePlatform platform;
  Driver driver(platform);
  driver.click("Games");
  CHECK(platform.addresses.back() == "#/games");
  std::vector<std::string> listed;
  for (const ui::Node& node : driver.frame().nodes) {
    if (node.look == "tile") listed.push_back(node.name);
  }
  listed.resize(3);
  CHECK(driver.shows("Welcome to the Game of Chance!"));
  CHECK(listed ==
        std::vector<std::string>{"St. Petersburg Lottery", "First to a Word", "The game of 21"});

  driver.click("Exit the Game of Chance");
  CHECK(driver.shows("We will now exit the Game of Chance.\nThank you for playing!"));
  CHECK(focused_name(driver) == "Roll");
  driver.settle();
  CHECK_FALSE(driver.shows("Dismiss"));
}

TEST_CASE("inside a game a phone has a Back arrow in place of the navigation") {
  for (const ScreenSize size : {phone, phone_on_its_side}) {
    FakePlatform platform;
    Driver driver(platform, "#/lottery", size);
    CHECK_FALSE(driver.shows("Settings"));
    CHECK(driver.shows("How to play"));
    CHECK(driver.shows("New game"));
    CHECK(driver.find("Games")->role == ui::Role::Link);
    driver.click("Games");
    CHECK(platform.addresses.back() == "#/games");
    CHECK(driver.shows("Settings"));
  }
  FakePlatform platform;
  CHECK(Driver(platform, "#/lottery", laptop).shows("Settings"));
}

TEST_CASE("a dialog takes the focus and the keys, and gives them back") {
  FakePlatform platform;
  Driver driver(platform);
  driver.click("Deal…");
  CHECK(focused_name(driver) == "Deal 5 each");
  CHECK_FALSE(driver.shows("Roll"));
  driver.press("r");
  CHECK(driver.app().table_dice().serial() == 0);
  driver.press("Escape");
  CHECK(focused_name(driver) == "Deal…");

  driver.click("Deal…");
  driver.send({.kind = ui::Event::Kind::Activate, .point = {640, 360}});
  CHECK(driver.shows("Close"));
  driver.send({.kind = ui::Event::Kind::Activate, .point = {5, 700}});
  CHECK_FALSE(driver.shows("Close"));
}

TEST_CASE("a name is only ever text, and is kept whole") {
  std::string longest;
  for (int character = 0; character < 40; ++character) longest += "Ж";
  for (const std::string& name :
       {std::string("%s ##x <b> \x1B[2J"), std::string("李雷 🎲"), longest}) {
    FakePlatform platform;
    Driver driver(platform, "#/21", phone);
    driver.click("New game");
    driver.type("Player 1’s name", name);
    driver.try_viewports();
    driver.click("Start");
    driver.try_viewports();
    CHECK(driver.app().games().session(rules_of<twenty_one::TwentyOne>).record().players[0].name ==
          name);
  }
}

TEST_CASE("a name past the limit is refused where it was typed") {
  FakePlatform platform;
  Driver driver(platform, "#/21", phone);
  driver.click("New game");
  driver.type("Player 1’s name", std::string(41, 'x'));
  driver.click("Start");
  CHECK(driver.shows("A name may have at most 40 characters, not 41."));
  CHECK(focused_name(driver) == "Player 1’s name");
}

TEST_CASE("sounds are short and within range, and silent until they are turned on") {
  for (int sound = 0; sound <= static_cast<int>(app::Sound::Lose); ++sound) {
    const std::vector<float> samples = app::synthesise(static_cast<app::Sound>(sound));
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    CHECK((peak > 0.05F && peak < 1));
    CHECK(samples.size() < app::Speaker::sample_rate);
  }
  FakePlatform platform;
  Driver driver(platform);
  driver.click("Roll");
  CHECK(platform.sounds_played == 0);
  app::Settings settings = driver.app().settings().get();
  settings.sound = true;
  driver.app().settings().set(settings);
  driver.click("Roll");
  CHECK(platform.sounds_played == 1);
}

TEST_CASE("bots of one level are told apart by a number") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee");
  const auto start_with_third_seat = [&](int kind) {
    driver.send({ui::Event::Kind::Activate, concat("kind-3-", kind)});
    driver.click("Start");
    return driver.app().current_record()->players;
  };
  driver.click("New game");
  driver.click("Add a player");
  const std::vector<Player> players = start_with_third_seat(1);
  CHECK(players[1].name == "Beginner bot");
  CHECK(players[2].name == "Beginner bot 2");
  driver.click("New game");
  CHECK(start_with_third_seat(0)[2].name == "Player 3");
}

}  // namespace
}  // namespace chance::test
