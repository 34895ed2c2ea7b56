// Who is who, with ICU's folding and letters, and through History's questions.
#include <doctest/doctest.h>

#include <set>

#include "app/history/people_actions.hpp"
#include "base/letters.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/playing.hpp"

namespace chance::ui {
namespace {

using test::Driver;
using test::FakePlatform;

// Plays a game of 21 for each pair, and opens History.
void play_pairs(FakePlatform& platform, Driver& driver,
                const std::vector<std::vector<Player>>& tables) {
  const Rules& rules = **find_game("21");
  for (const std::vector<Player>& players : tables) {
    platform.now += 86'400;
    REQUIRE(driver.app().games().start_game(rules, {"21", players}));
    app::GameSession& session = driver.app().games().session(rules);
    while (!session.match().finished())
      REQUIRE(session.play(session.match().position().legal_moves().back()));
    driver.settle();
  }
  driver.go("#/history");
  driver.settle();
}

std::size_t lines_in_standings(const Driver& driver) {
  return driver.children("Standings by player").size() - 1;
}

// tests/browser/people.spec.mjs asks the same of the browser.
TEST_CASE("The spellings on a line are one person, and no two lines are, in any language") {
  const std::string text = test::file_text("tests/support/spellings.txt");
  FakePlatform platform;
  Driver driver(platform);
  std::set<std::string> people;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> spellings = split(line, "|");
    CAPTURE(line);
    CHECK(people.insert(likeness(spellings.front())).second);
    for (const std::string_view spelling : spellings) {
      CHECK(likeness(spelling) == likeness(spellings.front()));
      CHECK(test::test_language("de").conventions->folded(spelling) == folded(spelling));
    }
  }
  CHECK(people.size() > 10);
}

TEST_CASE("Letters are whole in any script, and so is what stands before an ellipsis") {
  FakePlatform platform;
  Driver driver(platform, "#/games", test::small_phone);
  for (const std::string letter :
       {"e\u0301", "👨‍👩‍👧", "🇩🇪", "நி", "ক", "\u1112\u1161\u11AB"}) {
    CAPTURE(letter);
    CHECK(letters_of(letter + letter) == std::vector<std::string_view>{letter, letter});
  }
  std::string start;
  for (int count = 0; count < 13; ++count) start += "W\u0301";
  REQUIRE(driver.app().games().start_game(**find_game("war"), {"war", {{start + "WWW"}, {"Bo"}}}));
  driver.go("#/war");
  CHECK(driver.shows(concat("Draw pile of ", start, "…, 26 cards")));
}

TEST_CASE("One person is asked nothing, however the name is spelt") {
  FakePlatform platform;
  Driver driver(platform, "#/games", test::small_phone);
  for (const char* name : {"Zoë", "ZOE\u0308", "zoë\u00A0"}) {
    Record record = test::random_match("lottery", "any").record();
    record.id = concat("game-", std::string_view(name).size(), '-', name[0]);
    record.players = {{name}};
    record.seed_supplied = false;
    driver.app().history().change(
        {app::HistoryChange::of(app::HistoryChange::Verb::Put, *open_record(record))});
  }
  play_pairs(platform, driver, {});
  CHECK(driver.app().history().games().size() == 3);
  CHECK(lines_in_standings(driver) == 1);
  CHECK(driver.shows("Results by game"));
  CHECK_FALSE(driver.shows("One person?"));
  CHECK_FALSE(driver.shows("Which player is you?"));
}

TEST_CASE("History asks once about each near miss, and then who you are") {
  FakePlatform platform;
  {
    Driver driver(platform, "#/games", test::small_phone);
    play_pairs(
        platform, driver,
        {{{"Işık"}, {"Zoë"}}, {{"IŞIK"}, {"Zoe"}}, {{"Işık"}, {"Bo"}}, {{"René"}, {"Rene"}}});
    CHECK(driver.shows("Are IŞIK and Işık the same player?"));
    driver.try_viewports();
    const Point yes = driver.place_of("One person");
    driver.tap_after(5000, yes);
    driver.tap_after(80, yes);
    CHECK(driver.shows("Are Zoe and Zoë the same player?"));
    driver.click("Two people");
    CHECK(lines_in_standings(driver) == 6);
    CHECK_FALSE(driver.shows("Results by game"));
    driver.try_viewports();
    driver.click("Choose my name");
    driver.try_viewports();
    driver.click("Işık");
  }
  Driver driver(platform, "#/history", test::small_phone);
  driver.settle();
  CHECK_FALSE(driver.shows("One person?"));
  CHECK_FALSE(driver.shows("Which player is you?"));
  CHECK(driver.shows("You are Işık."));
  CHECK(driver.shows("Results by game"));
  driver.try_viewports();
  driver.click("Change who you are");
  driver.click("None of them");
  CHECK(driver.shows("Nobody is chosen as you."));
  CHECK_FALSE(driver.shows("Results by game"));
}

TEST_CASE("A merge can be undone at once, line-ups and all, wherever it was made") {
  FakePlatform platform;
  Driver driver(platform, "#/games", test::small_phone);
  play_pairs(platform, driver, {{{"Zoë"}, {"Ann"}}, {{"Zoë"}, {"Bo"}}, {{"Zoe"}, {"Cy"}}});
  const auto undoes = [&] {
    CHECK(lines_in_standings(driver) == 4);
    driver.wait(30);
    driver.try_viewports();
    driver.click("Undo");
    CHECK(lines_in_standings(driver) == 5);
    CHECK(driver.app().settings().get().lineups.back().players ==
          std::vector<Player>{{"Zoe"}, {"Cy"}});
    CHECK_FALSE(driver.shows("Notice"));
  };
  driver.click("One person");
  undoes();
  driver.click("Cy");
  driver.click("Rename or merge");
  driver.click("Ann");
  driver.click("Merge");
  undoes();
}

TEST_CASE("Every new game starts with your name, once it is known, and a begun one keeps its own") {
  FakePlatform platform;
  Driver driver(platform, "#/pig?seed=demo");
  const auto first_in = [&](std::string_view page) {
    driver.go(concat("#/", page));
    return driver.app().current_record()->players.front().name;
  };
  driver.click("Roll*");
  CHECK(first_in("war") == "Player 1");
  play_pairs(platform, driver, {{{"Ann"}, {"Bo"}}});
  CHECK(first_in("yatzy") == "Player 1");
  driver.go("#/history");
  driver.click("Choose my name");
  driver.click("Bo");
  for (const Rules* rules : all_games()) {
    const std::string_view id = rules->info.id;
    CAPTURE(id);
    if (!rules->info.endless)
      CHECK(first_in(id) == (id == "pig" ? "Player 1" : id == "21" ? "Ann" : "Bo"));
  }
  driver.go("#/pig");
  driver.click("New game");
  CHECK(driver.find("Player 1’s name")->value == "Bo");
  driver.go("#/friend");
  CHECK(driver.frame().find("own-name")->value == "Bo");
  app::rename_person("Bo", "Bob")(driver.app());
  CHECK(first_in("daily") == "Bob");
}

TEST_CASE(
    "Until you are chosen, you are the only name that has been given, unless it is a guest's") {
  const auto you_after = [](const std::vector<Player>& players) {
    return app::Settings{.lineups = {{"pig", players}}}.your_name();
  };
  CHECK(you_after({{"Easy bot", "easy"}, {"Ann"}}) == "Ann");
  CHECK(you_after({{"Player 1"}, {"Ann"}}).empty());
  CHECK(you_after({{"Ann"}, {"Bo"}}).empty());
  CHECK(app::Settings{.name = "Ann"}.your_name() == "Ann");
  CHECK(app::Settings{.name = "Ann", .identities = {.you = ""}}.your_name().empty());
}

TEST_CASE("A namesake is given their games, under a name of their own") {
  FakePlatform platform;
  Driver driver(platform, "#/games", test::small_phone);
  play_pairs(platform, driver, {{{"Sam"}, {"Ann"}}, {{"Sam"}, {"Bo"}}});
  driver.click("Sam");
  driver.click("Tell apart");
  driver.click("Sam beat Bo*");
  driver.try_viewports();
  driver.click("Name the other");
  driver.type("Name", "SAM");
  driver.click("Save");
  CHECK(driver.shows("The two need different names.*"));
  driver.type("Name", "Sam B");
  driver.click("Save");
  CHECK(lines_in_standings(driver) == 4);
  CHECK(driver.shows("Sam B beat Bo*"));
  driver.click("Sam B");
  driver.try_viewports();
  driver.click("Undo: Includes 1 game played as \"Sam\"");
  CHECK(lines_in_standings(driver) == 3);
}

}  // namespace
}  // namespace chance::ui
