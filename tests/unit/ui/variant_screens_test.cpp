// Every game of five dice on every screen that shows it. The coach is given a strategy of zeros;
// the heavy tests have the true figures.
#include <doctest/doctest.h>

#include "app/history/summary_text.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

// A player who has chosen a variant by its name, in the New game dialog of a page.
struct Chooser {
  Chooser(yahtzee::RuleSet chosen, std::string_view page)
      : rules(chosen), variant(variant_of(chosen)), driver(platform, page, viewports.front()) {
    driver.click("New game");
    driver.click(variant.name);
    driver.try_viewports();
    driver.click("Start");
  }

  app::GameSession& session(std::string_view game) {
    return driver.app().games().session(**find_game(game));
  }

  void solve() {
    platform.jobs.report_to(concat("solve ", variant.id),
                            {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(rules).to_bytes()});
    driver.settle();
  }

  // What is shown names no box that this card lacks.
  void check_screen() {
    driver.try_viewports();
    for (const ui::Node& node : driver.frame().nodes) {
      if (node.id.starts_with("game-")) continue;  // the Advisor's other games
      for (const yahtzee::Box box :
           yahtzee::BoxSet((1U << yahtzee::known_box_count) - 1) - variant.boxes) {
        CHECK_MESSAGE(node.name.find(box_name(box)) == std::string::npos, node.name);
      }
    }
  }

  yahtzee::RuleSet rules;
  const yahtzee::Variant& variant;
  FakePlatform platform;
  Driver driver;
};

TEST_CASE("each variant is chosen in Yahtzee's dialog, and has its help, hints and Advisor") {
  for (const yahtzee::RuleSet rules : named_rule_sets()) {
    Chooser player(rules, "#/yahtzee");
    Driver& driver = player.driver;
    const yahtzee::Variant& variant = player.variant;
    INFO(variant.name.english());
    CHECK(player.session(variant.game).state<yahtzee::Yahtzee>().rules == rules);
    CHECK(driver.app().router().route().page == variant.game);
    CHECK(driver.shows(variant.name));
    CHECK(driver.shows(concat("Round 1 of ", variant.rounds())));
    driver.click("How to play");
    CHECK(driver.shows(concat(variant.name, ": 6, 6, 6, 6, 6 scores 50*")));
    player.check_screen();
    driver.press("Escape");

    app::Settings settings = driver.app().settings().get();
    settings.warned_of_hints = true;
    driver.app().settings().set(settings);
    driver.press("r");
    player.solve();
    answer_win_jobs(player.platform.jobs);
    driver.click("Hint");
    answer_win_jobs(player.platform.jobs);
    driver.settle();
    CHECK(driver.shows("Best*"));
    player.check_screen();

    driver.click("More");
    driver.click("Advisor");
    for (const char* key : {"6", "6", "6", "6", "6"}) driver.press(key);
    CHECK(driver.shows(concat("Score ", variant.name, ": 50.0*")));
    driver.click("Scorecard*");
    CHECK((variant.id == variant.game || driver.find(variant.title)->pressed == true));
    player.check_screen();
  }
}

TEST_CASE("the choice of game stays under the finger") {
  for (const char* page : {"#/yacht", "#/pad"}) {
    FakePlatform platform;
    Driver driver(platform, page, desktop);
    driver.click("New game");
    driver.settle();
    const float top = driver.place_of("Yahtzee").y;
    for (const yahtzee::RuleSet rules : named_rule_sets()) {
      driver.click(variant_of(rules).name);
      driver.settle();
      CHECK(driver.place_of("Yahtzee").y == top);
    }
  }
}

TEST_CASE("the New game dialog does not scroll into blank space") {
  FakePlatform platform;
  Driver driver(platform, "#/yacht", {375, 553});
  for (const char* name : {"New game", "Remove*"}) driver.click(name);
  const ui::Node& content = *driver.frame().find("lineup-content");
  CHECK(content.range.most == content.rect.height);
}

TEST_CASE("a finished game of each variant is reviewed, listed and trained on") {
  for (const yahtzee::RuleSet rules : named_rule_sets()) {
    Chooser player(rules, "#/yatzy");
    Driver& driver = player.driver;
    INFO(player.variant.name.english());
    Record record = played_yahtzee(yahtzee_record("demo", {}, 1, rules), "random").record();
    const std::string last = record.moves.back();
    record.moves.pop_back();
    REQUIRE(driver.app().games().play_shared(*open_record(record)));
    REQUIRE(player.session(player.variant.game).play(last));
    player.solve();
    player.check_screen();
    driver.click("Review*");
    CHECK(driver.shows("Costliest"));
    player.check_screen();

    driver.resize(desktop);
    driver.go("#/history");
    for (int answer = 0; answer < 3; ++answer) driver.settle();  // the index, the game, its loss
    const auto index = app::read_index(write_index(std::array{*driver.app().history().games()[0]}));
    CHECK(title_of(index->front()) == player.variant.name.english());
    CHECK(std::ranges::any_of(driver.frame().nodes, [&](const ui::Node& node) {
      return node.name.find(concat(player.variant.name, " · ")) != std::string::npos;
    }));
    CHECK(driver.shows(concat("Your skill in ", player.variant.name)));
    driver.try_viewports();

    driver.go("#/training");
    driver.settle();
    driver.click("Puzzles");
    CHECK(driver.shows("From your game*"));
    CHECK((driver.find("From your game*")->name.find("Kniffel rules.") != std::string::npos) ==
          (player.variant.name.english() == "Kniffel"));
    CHECK(driver.shows(concat(box_name(player.variant.catch_all), ":*")));
    driver.try_viewports();
  }
}

TEST_CASE("the pad keeps each variant's card, and gives its bonus for another five alike") {
  for (const yahtzee::RuleSet rules : named_rule_sets()) {
    Chooser player(rules, "#/pad");
    Driver& driver = player.driver;
    const yahtzee::Variant& variant = player.variant;
    INFO(variant.name.english());
    driver.click(concat("Player 1, ", variant.name, ":*"));
    driver.click("50");
    driver.settle();
    player.check_screen();
    REQUIRE(driver.shows("Player 1, Extra *") == variant.has_extra_yahtzees());
    if (!variant.has_extra_yahtzees()) continue;
    for (const ui::Node& node : driver.frame().nodes) {
      CHECK((variant.id != "kniffel" || node.name.find("Yahtzee") == std::string::npos));
    }
    driver.click(concat("Player 1, Extra ", variant.name, "s: empty"));
    driver.click(variant.name.english() == "Kniffel" ? "50" : "100");
    CHECK(player.session("pad").match().position().scores().front() ==
          (variant.name.english() == "Kniffel" ? 100 : 150));
  }
}

}  // namespace
}  // namespace chance::test
