// History, replays, shared links, Settings and the dialogs under More.
#include <doctest/doctest.h>

#include "app/sharing/link_reader.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/tab.hpp"

namespace chance::ui {
namespace {

using test::Driver;
using test::FakePlatform;
using test::random_match;

void import_record(FakePlatform& platform, Driver& driver, const Record& record) {
  platform.files.open(write_record(record));
  driver.settle();
}

std::string fragment_of(const Match& match, const FakePlatform& platform) {
  return app::pasted_route(app::link_to(match, platform.files)).fragment();
}

// Six players with the longest and widest names, at the end of their game.
Record crowded_game() {
  Record record{.game = "yahtzee",
                .seed = *Seed::parse(std::string(200, 'W')),
                .id = "crowded",
                .assisted = true,
                .seed_supplied = true,
                .challenge = Challenge{std::string(40, 'W'), 1575}};
  record.players.assign(6, {std::string(40, 'W')});
  Match match = *open_record(record);
  while (!match.finished()) {
    if (!match.play_chance()) expect_ok(match.play(match.position().legal_moves().front()));
  }
  return match.record();
}

// As a game of the player's own.
void restore(FakePlatform& platform, Driver& driver, const Record& record) {
  platform.files.open(app::write_save(record, {}));
  driver.settle();
}

TEST_CASE("History lists, pages, filters and deletes") {
  FakePlatform platform;
  Driver driver(platform, "#/history", test::phone);
  driver.settle();
  CHECK(driver.shows("No games yet"));
  driver.try_viewports();

  for (int game = 0; game < 9; ++game)
    restore(platform, driver, random_match("21", concat(game)).record());
  restore(platform, driver, random_match("war", "demo", 4).record());
  platform.now += 60;
  restore(platform, driver, crowded_game());
  CHECK(driver.shows("1–6 of 10"));
  CHECK(driver.shows("Continue War, battle 4*"));
  driver.click("Choose my name");
  driver.click(std::string(40, 'W') + " 1");
  driver.wait(0);
  CHECK(driver.children("Results by game").size() == 2);
  CHECK_FALSE(driver.shows("Your skill*"));  // the game was assisted
  driver.try_viewports();
  driver.click("Older games");
  CHECK(driver.shows("7–10 of 10"));

  driver.click("Yahtzee");
  driver.click("Delete: WWW*");
  CHECK(driver.shows("Yahtzee · 2026-03-01. WWW*"));
  driver.try_viewports();
  driver.click("Delete");
  driver.settle();
  CHECK(driver.shows("None yet."));
  CHECK(driver.app().history().games().size() == 9);
  driver.click("Continue War*");
  CHECK(driver.app().router().route().page == "war");
}

TEST_CASE("A file's settings are asked about on whatever screen it is dropped") {
  FakePlatform platform;
  Driver driver(platform, "#/games", test::phone);
  for (const bool wanted : {false, true}) {
    platform.files.open(R"({"format": "game-of-chance-settings", "version": 1, "sound": true})");
    driver.settle();
    CHECK(driver.shows("Sound goes on."));
    driver.try_viewports();
    driver.click(wanted ? "Use them" : "Cancel");
    CHECK_FALSE(driver.shows("Sound goes on."));
    CHECK(driver.app().settings().get().sound == wanted);
  }
}

TEST_CASE("Every game can be replayed, from its link, to its end") {
  for (const char* game : {"yahtzee", "war", "lottery", "word", "21"}) {
    FakePlatform platform;
    const Match match = random_match(game, "short-1", 60);
    Driver driver(platform, fragment_of(match, platform), test::phone);
    const std::size_t moves = match.record().moves.size();
    for (const test::ScreenSize size : test::viewports) {
      driver.resize(size);
      const Rect track = driver.find("Move")->rect;
      const Rect page = driver.frame().find("replay-page")->rect;
      CHECK(std::max(track.bottom(), driver.find("Play")->rect.bottom()) <= page.bottom());
    }
    driver.resize(test::phone);
    driver.click("First move");
    CHECK(driver.shows("The start"));
    driver.try_viewports();
    driver.click("Next move");
    CHECK(driver.find("Move")->value == concat("1 of ", moves));
    driver.click("Play");
    driver.settle();
    CHECK(driver.find("Move")->value == concat(moves, " of ", moves));
    CHECK(platform.storage.disk->store.values.empty());
  }
}

TEST_CASE("The seed is hidden during a game, and shown and checked after it") {
  FakePlatform platform;
  const Match begun = random_match("yahtzee", "secret", 3);
  Driver driver(platform, fragment_of(begun, platform), test::phone);
  CHECK(driver.shows("Player 1 *"));
  driver.click("Check the dice");
  CHECK(driver.shows(begun.record().seed->fingerprint()));
  for (const Node& node : driver.frame().nodes)
    CHECK(node.name.find("secret") == std::string::npos);
  driver.try_viewports();
  driver.click("Close");

  import_record(platform, driver, crowded_game());
  driver.go("#/replay?id=crowded");
  driver.settle();
  driver.try_viewports();
  driver.click("Check the dice");
  CHECK(driver.shows("78 of 78 outcomes match the seed"));
  driver.click("Next outcome");
  driver.try_viewports();
  driver.click("Copy shell command");
  CHECK(platform.files.clipboard.find("W:yahtzee:2:1:1:$i | sha256sum") != std::string::npos);
}

TEST_CASE("A finished game is shared as a challenge and as a file") {
  FakePlatform platform;
  Driver driver(platform, fragment_of(*open_record(crowded_game()), platform), test::phone);
  driver.click("Share");
  driver.try_viewports();
  driver.click("Export the record");
  CHECK(read_record(platform.files.saved.back().content)->moves == crowded_game().moves);
  driver.click("Copy challenge");
  driver.settle();
  driver.click("Close");

  driver.go("#/settings");
  driver.type("Link or record", platform.files.clipboard);
  driver.click("Open");
  CHECK(driver.shows(std::string(40, 'W') + " challenges you"));
  driver.try_viewports();
  driver.click("Accept the challenge");
  CHECK(driver.app().router().route().page == "yahtzee");
  CHECK(driver.app().current_record()->challenge);
}

TEST_CASE("A link that cannot be opened says why") {
  FakePlatform platform;
  const std::string link = fragment_of(random_match("yahtzee", "demo"), platform);
  Driver driver(platform, link.substr(0, 60), test::phone);
  CHECK(driver.shows("This link was cut short*"));
  driver.try_viewports();
  driver.go("#/replay?id=unknown");
  driver.settle();
  CHECK(driver.shows("This game is not in the history*"));
}

TEST_CASE("Settings change at once, and what was set aside can be downloaded and deleted") {
  FakePlatform platform;
  platform.storage.disk->store.values["saves/a.json"] = "{broken";
  Driver driver(platform, "#/settings", test::phone);
  driver.click("Dismiss");
  driver.try_viewports();
  driver.click("Sound");
  driver.click("Fast");
  CHECK(platform.sounds_played == 1);
  CHECK(test::Tab(platform.storage.disk).app.settings().get() ==
        app::Settings{.speed = app::Speed::Fast, .sound = true});

  driver.click("Download: *");
  CHECK(platform.files.saved.back().content == "{broken");
  driver.click("Delete: *");
  driver.click("Delete");
  CHECK_FALSE(driver.shows("Set aside"));
  driver.click("Export a backup");
  driver.settle();
  CHECK(platform.files.saved.back().name == "game-of-chance-backup-2026-03-01.json");
}

// Shortening it to the field a character at a time would take hours.
TEST_CASE("a field draws a very long text, and keeps all of it") {
  FakePlatform platform;
  Driver driver(platform, "#/settings");
  const std::string pasted(500'000, 'x');
  driver.type("Link or record", pasted);
  CHECK(driver.find("Link or record")->value.size() == pasted.size());
}

}  // namespace
}  // namespace chance::ui
