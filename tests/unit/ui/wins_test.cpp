// What every result shows first: the winner, every score, and what is new for the player.
#include <doctest/doctest.h>

#include "app/history/feats.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::test {
namespace {

// One seat takes the highest score that is offered, and the others the lowest.
void fill_whole_pad(Driver& driver, const app::Lineup& lineup, int lucky_seat) {
  const Rules& rules = **find_game("pad");
  REQUIRE(driver.app().games().start_game(rules, lineup));
  driver.wait(0);
  app::GameSession& session = driver.app().games().session(rules);
  while (!session.match().finished()) {
    const auto moves = session.match().position().legal_moves();
    const bool lucky = session.match().turn().seat == lucky_seat;
    REQUIRE(session.play(lucky ? moves.back() : moves.front()));
  }
  driver.wait(0);
  driver.settle();
}

TEST_CASE("a pad ends with the winner and up to ten scores in view, and the card a tap away") {
  for (const std::size_t count : {2U, 10U}) {
    std::vector<Player> family = {{"Ann"},          {"Bo"},  {"Christopher"}, {"Christina"},
                                  {"Grandma Rose"}, {"Zoë"}, {"Ivy"},         {"Maximilian"},
                                  {"Di"},           {"Ed"}};
    family.resize(count);
    FakePlatform platform;
    Driver driver(platform, "#/pad", small_phone);
    fill_whole_pad(driver, {"pad", family}, 0);
    CHECK_FALSE(driver.shows("A personal best*"));
    fill_whole_pad(driver, {"pad", family}, 1);
    CHECK(driver.shows("Bo wins with *"));
    CHECK(driver.shows("A personal best for Bo!"));
    CHECK(driver.heard() == Mentions("A personal best for Bo!"));
    CHECK(driver.children("Ranking").size() == count);
    CHECK(driver.children("Ranking").front().starts_with("1st: Bo, "));
    const ui::Node& verdict = *driver.frame().find("ending");
    CHECK(verdict.range.most <= verdict.rect.height);
    driver.try_viewports();

    driver.click("Scorecard");
    CHECK(driver.shows("Bo, Total: *"));
    driver.try_viewports();
    driver.click("Ranking");
    CHECK(driver.children("Ranking").size() == count);
  }
}

TEST_CASE("a best is told only if it is one, and was earned unaided") {
  const auto game = [](std::string id, int score, std::string marks = "") {
    return app::Summary{.id = std::move(id),
                        .game = "yahtzee",
                        .marks = std::move(marks),
                        .seats = {{.name = "Ann", .score = score}}};
  };
  const app::Summary first = game("a", 200);
  const app::Summary helped = game("b", 300, "a");
  app::Summary yatzy = game("c", 300);
  yatzy.game = "yatzy";
  const auto told = [&](const app::Summary& latest) {
    const std::vector<const app::Summary*> listed = {&latest, &yatzy, &helped, &first};
    const std::string feats = app::describe_feats(listed, latest);
    CHECK(app::describe_feats(std::span(listed).subspan(1), latest) == feats);
    return feats;
  };
  CHECK(told(game("d", 201)) == "A personal best!");
  CHECK(told(game("d", 200)).empty());
  // Assisted, imported, practice, a supplied seed, altered luck, and conceded.
  for (const char* marks : {"a", "i", "p", "s", "u", "x"})
    CHECK(told(game("d", 400, marks)).empty());
  app::Summary stranger = game("d", 400);
  stranger.seats[0].name = "Bo";
  CHECK(told(stranger).empty());
}

TEST_CASE("a first win against a bot is told once, and a win with a hint is not one") {
  FakePlatform platform;
  Driver driver(platform, "#/21", small_phone);
  const Rules& rules = **find_game("21");
  const auto beat_the_bot = [&](bool with_hint) {
    // The bot cannot be beaten if it is the first to choose.
    do {
      REQUIRE(driver.app().games().start_game(rules, {"21", {{"Zoë"}, {"Bot", "perfect"}}}));
      driver.wait(0);
    } while (!driver.app().games().session(rules).awaits_person());
    if (with_hint) driver.click("Hint");
    for (int number = 4; number <= 20; number += 4) {
      driver.click(concat("Say ", number));
      driver.settle();
    }
    REQUIRE(driver.shows("Congratulations Zoë, you win!"));
    driver.wait(60);
    return driver.shows("A first win against Perfect bot!");
  };
  CHECK_FALSE(beat_the_bot(true));
  CHECK(beat_the_bot(false));
  driver.try_viewports();
  CHECK_FALSE(beat_the_bot(false));
}

TEST_CASE("About links to the source only where the host has given it") {
  FakePlatform platform;
  Driver driver(platform, "#/settings");
  CHECK_FALSE(driver.shows("Source code"));
  platform.files.source = "http://127.0.0.1/chance";
  driver.wait(0);
  CHECK(driver.find("Source code")->role == ui::Role::Link);
  CHECK(driver.find("Source code")->value == platform.files.source);
  driver.try_viewports();
}

}  // namespace
}  // namespace chance::test
