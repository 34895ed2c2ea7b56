// History at its fullest, at every size.
#include <doctest/doctest.h>

#include "app/history/shard.hpp"
#include "base/text.hpp"
#include "embedded_files.hpp"
#include "support/driver.hpp"
#include "support/painted_faults.hpp"
#include "support/tab.hpp"
#include "ui/screens/history/filter_tabs.hpp"
#include "ui/screens/history/results.hpp"

namespace chance::ui {
namespace {

using test::Driver;
using test::FakePlatform;

void store_summaries(FakePlatform& platform, const std::vector<app::Summary>& summaries) {
  platform.storage.disk->archive.values[app::index_key(0)] = app::write_index(summaries);
}

TEST_CASE("History fits with six long names, huge scores, every mark and thousands of games") {
  const std::string wide(40, 'W');
  std::vector<app::Summary> games;
  for (int game = 0; game < 1100; ++game) {
    games.push_back({concat("war-", game), "war", game, "", {}, {{"A", false, 1}, {"B", true, 0}}});
    games.push_back(
        {concat("lost-", game), "yahtzee", game, "", 0, {{"A", false, 1}, {"B", true, 2}}});
    games.push_back(
        {concat("won-", game), "yahtzee", game, "", 150'000, {{"A", false, 1575}, {"B", true, 2}}});
  }
  games.push_back({"alone", "yahtzee", 4999, "", 0, {{"A", false, 1575}}});
  games.push_back({"solo", "yahtzee", 5000, "", 0, {{wide, false, 1575}}});
  games.push_back({"pair", "yahtzee", 5001, "uiard", 0, {{wide, false, 1575}, {wide, true, 1574}}});
  games.push_back({"six", "yahtzee", 5002, "uaics", 0, {6, {wide, false, 1574}}});
  games.back().seats.front().score = 1575;

  FakePlatform platform;
  store_summaries(platform, games);
  Driver driver(platform, "#/history", test::viewports.front());
  driver.settle();
  driver.click("Choose my name");
  driver.try_viewports();
  driver.click("A");
  driver.settle();
  CHECK(driver.shows("1,100 of 2,200"));
  CHECK(driver.shows("1,100 in a row"));
  CHECK(driver.shows("Your skill in Yahtzee"));
  driver.try_viewports();
  // What a phone must scroll to is painted too.
  driver.resize({375, 8000});
  driver.scale_text(1.5F);
  CHECK(join(test::painted_faults(driver.frame()), "\n") == "");
  driver.scale_text(1);
  driver.resize(test::viewports.front());
  driver.click("Delete: WWW*");
  driver.try_viewports();
}

TEST_CASE("A game in progress shows its date and every score") {
  FakePlatform platform;
  Driver driver(platform, "#/history", test::viewports.front());
  const Rules& rules = test::random_match("yahtzee", "any", 0).rules();
  CHECK(driver.app().games().start_game(rules, {"yahtzee", {6, {std::string(40, 'W')}}}));
  app::GameSession& session = driver.app().games().session(rules);
  while (session.record().moves.size() < 300) test::make_any_move(session);
  REQUIRE_FALSE(session.match().finished());
  driver.settle();

  std::vector<std::string> scores;
  for (const int score : session.match().position().scores()) scores.push_back(concat(score));
  CHECK(driver.find("Continue Yahtzee*")->name.ends_with(join(scores, "–") + ". Begun 2026-03-01"));
  driver.try_viewports();
  driver.click("Delete: Continue*");
  driver.try_viewports();
}

TEST_CASE("History's tabs have room for more games on a phone") {
  const GameInfo sixth{.id = "sixth", .title = msg("Liar’s Dice")};
  const GameInfo seventh{.id = "seventh", .title = msg("Blackjack")};
  std::vector<const GameInfo*> games = listed_games();
  games.insert(games.end(), {&sixth, &seventh});

  Ui ui({embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")});
  ui.begin_frame({.width = 360, .height = 560}, 0, 1, {});
  Rect room = ui.viewport().inset(ui.gap() + ui.padding());
  filter_tabs(ui, room, games, "seventh");
  ui.end_frame();
  CHECK(join(test::layout_faults(ui.frame(), {360, 560}), "\n") == "");
  std::vector<std::string> chosen;
  for (const Node& node : ui.frame().nodes) {
    if (node.pressed == true) chosen.push_back(node.name);
  }
  CHECK(chosen == std::vector<std::string>{"Blackjack"});
}

}  // namespace
}  // namespace chance::ui
