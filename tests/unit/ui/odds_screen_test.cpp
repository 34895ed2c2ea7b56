// The Odds screen, its links and its background runs; and the review's cached percentile.
#include <doctest/doctest.h>

#include <algorithm>

#include "app/play/resources.hpp"
#include "app/saving/save.hpp"
#include "app/yahtzee/perfect_play.hpp"
#include "base/text.hpp"
#include "games/lottery/entry.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/experiment.hpp"
#include "odds/trial_stream.hpp"
#include "support/driver.hpp"
#include "support/trials.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using Kind = jobs::Report::Kind;
using Requests = std::vector<std::string>;

void finish(FakePlatform& platform, Driver& driver) {
  while (!platform.jobs.requests().empty()) {
    platform.jobs.finish();
    driver.wait(0);
  }
}

// Solving takes too long in a debug build, so these games are made up: half 200, half 300.
jobs::Report yahtzee_answer(std::int64_t games, Kind kind = Kind::Finished) {
  odds::Tally tally(yahtzee::experiments.front().design);
  tally.trials = games;
  tally.counters[yahtzee::Scores][200] = tally.counters[yahtzee::Scores][300] = games / 2;
  tally.exact_mean = 250;
  return {kind, 1, tally.to_bytes()};
}

void run(FakePlatform& platform, Driver& driver, std::string_view button) {
  driver.click(button);
  finish(platform, driver);
}

// Each view of the open experiment, as it is and then presented.
void try_views(Driver& driver) {
  for (const bool presenting : {true, false}) {
    CAPTURE(presenting);
    driver.resize(laptop);
    driver.click("Present");
    for (const std::string& view : driver.children("View")) {
      driver.click(view);
      driver.try_viewports();
    }
    if (driver.shows("Chart")) driver.click("Chart");
  }
}

TEST_CASE("every experiment fits every screen, empty, running and filled") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?seed=demo");
  const std::vector<std::string> tabs = {"Dice", "Shuffles", "Lottery", "War", "Yahtzee", "Pig"};
  CHECK(std::equal(tabs.begin(), tabs.end(), driver.children("Experiment").begin()));
  for (const std::string& tab : tabs) {
    CAPTURE(tab);
    driver.click(tab);
    CHECK(driver.shows("No trials yet*"));
    driver.try_viewports();
    driver.click("Run 100 *");
    CHECK(driver.shows("0 of 100"));
    if (tab == "Yahtzee") platform.jobs.report(yahtzee_answer(100));
    driver.wait(0);
    finish(platform, driver);
    CHECK(driver.shows("100 *"));
    try_views(driver);
  }
  CHECK(driver.heard().find("100 games. Estimated mean 250.0") != std::string::npos);
}

TEST_CASE("the one trial that is shown is the one that was counted") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?seed=demo");
  // What the latest trial added to one of the report's measures.
  const auto counted_as = [](std::string_view id, std::int64_t trial) {
    const odds::Experiment& experiment = **find_experiment(id);
    const auto plan = odds::Plan::usual(experiment.design, *Seed::parse("demo"));
    const odds::Report report = experiment.report(plan, run_trials({plan, trial, 1}));
    const std::vector<odds::Row>& rows = report.outcomes.front().rows;
    return std::find_if(rows.begin(), rows.end(), [](const auto& row) { return row.count > 0; })
        ->outcome;
  };
  for (const auto& [tab, id, noun, before, after] :
       {std::array{"Dice", "roll", "roll", ": ", "."},
        std::array{"Lottery", "lottery", "game", "on flip ", ","},
        std::array{"War", "war", "game", "after ", " battles"}}) {
    driver.click(tab);
    for (int trial = 0; trial < 5; ++trial) {
      run(platform, driver, "Run 1 *");
      const std::string said = driver.children(concat("The latest ", noun)).back();
      CAPTURE(said);
      CHECK(said.find(concat(before, counted_as(id, trial), after)) != std::string::npos);
      CHECK(driver.heard().find(said) != std::string::npos);
    }
    try_views(driver);
  }
  driver.click("Shuffles");
  run(platform, driver, "Run 1 shuffle");
  CHECK(driver.shows("Off by one: 0 stayed put"));
  try_views(driver);
  run(platform, driver, "Run 100 shuffles");
  CHECK_FALSE(driver.shows("The latest shuffle"));
}

TEST_CASE("neither a verdict nor the explanation comes before the evidence") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=deck&seed=demo&trials=1");
  finish(platform, driver);
  CHECK(driver.shows("Too few to judge: it takes about 1,000 shuffles."));
  CHECK(driver.shows("Predict first"));
  CHECK_FALSE(driver.shows("A fair shuffle*"));
  driver.click("Explain");
  CHECK(driver.shows("A fair shuffle*"));
  driver.click("Clear");
  CHECK_FALSE(driver.shows("A fair shuffle*"));

  driver.go("#/odds?experiment=deck&seed=demo&trials=1000");
  finish(platform, driver);
  CHECK(
      driver.shows("Fisher–Yates: no bias found. Off by one: biased. Swap with any card: biased."));
  CHECK(driver.shows("A fair shuffle*"));
}

TEST_CASE("presenting enlarges everything and hides the navigation, until Escape or another page") {
  FakePlatform platform;
  Driver driver(platform, "#/odds", desktop);
  const float usual = driver.frame().zoom;
  driver.click("Present");
  CHECK(driver.frame().zoom > 1.3F * usual);
  CHECK_FALSE(driver.shows("History"));
  driver.press("Escape");
  CHECK(driver.shows("History"));
  driver.click("Present");
  driver.go("#/games");
  CHECK(driver.frame().zoom == usual);
}

TEST_CASE("a shuffle is stepped through, and what it says is what the cards do") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=deck&seed=demo");
  driver.click("Steps");
  std::vector<std::string> cards = {"Ace", "2", "3", "4", "5"};
  driver.click("Any card");
  for (std::size_t i = 0; i < cards.size(); ++i) {
    driver.click("Step");
    CHECK(driver.shows(concat("i is ", i, '.')));
    driver.press("ArrowRight");
    const std::string picked = driver.find("j could be 0 to 4. It is *")->name;
    std::swap(cards[i], cards[picked[picked.size() - 2] - '0']);
    driver.click("Step");
    CHECK(driver.shows("Cards: " + join(cards, ", ")));
  }
  driver.try_viewports();
  CHECK(driver.find("Step")->disabled);

  driver.click("Off by one");
  CHECK(driver.shows("j = random integer less than i"));
  driver.click("Step");
  driver.click("Step");
  CHECK(driver.shows("No place is less than 0*"));
}

TEST_CASE("on three cards every path is counted") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=deck");
  driver.click("Paths");
  for (const auto& [shuffle, counts] :
       {std::pair{"Fisher–Yates", "111111"}, std::pair{"Off by one", "000110"},
        std::pair{"Any card", "455544"}}) {
    driver.click(shuffle);
    driver.click("Step");
    CHECK(driver.shows("Path 1 of *"));
    driver.click("Skip to end");
    for (int index = 0;
         const char* order : {"A 2 3", "A 3 2", "2 A 3", "2 3 A", "3 A 2", "3 2 A"}) {
      CHECK(driver.shows(concat(order, ": ", counts[index++], " of *")));
    }
    driver.try_viewports();
  }
}

TEST_CASE("the paradox is played with any price and bankroll, until no ticket can be bought") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=lottery&seed=demo");
  driver.click("Play");
  for (const char* bad : {"", "0", "-5", "1,5", "ten", "1000000001"}) {
    driver.type("Ticket price", bad);
    CHECK(driver.shows("The ticket and the bankroll must be*"));
    CHECK(driver.find("Play 1")->disabled);
  }
  driver.type("Ticket price", "1,000");
  CHECK(driver.shows("The bankroll is too small to buy a ticket."));

  driver.type("Bankroll", "2500");
  driver.click("Play 100");
  odds::TrialStream luck(*Seed::parse("demo"), "lesson:paradox");
  int left = 500;
  for (const int game : {0, 1}) {
    luck.begin(game);
    int prize = 2;
    while (luck.below(2) == 0) prize *= 2;
    left += prize;
  }
  CHECK(driver.heard().find(concat("Broke after 2 games, with ", left, " left.")) !=
        std::string::npos);
  CHECK(driver.shows("A prize of 2ⁿ*"));
  driver.try_viewports();

  driver.type("Bankroll", "1,000,000,000");
  driver.click("Play 1,000");
  driver.try_viewports();
  driver.click("Start again");
  CHECK(driver.shows("The coin is flipped until*"));
}

TEST_CASE("presses add up, even during a run, and the address gives the same figures again") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=lottery&seed=demo");
  driver.click("Run 1 game");
  driver.click("Run 100 games");
  driver.click("Run 1 game");
  finish(platform, driver);
  driver.click("Download CSV");

  CHECK(platform.addresses.back() == "#/odds?experiment=lottery&seed=demo&trials=102");
  const auto plan = odds::Plan::usual(lottery::experiment.design, *Seed::parse("demo"));
  const odds::Tally whole = run_trials({plan, 0, 102});
  CHECK(driver.shows(lottery::experiment.verdict(plan, whole)));
  CHECK(platform.files.saved.back().content ==
        odds::to_csv(lottery::experiment.report(plan, whole)));

  driver.click("Clear");
  CHECK(driver.shows("0 games"));
  driver.go("#/odds?experiment=lottery&seed=demo&trials=102");
  finish(platform, driver);
  CHECK(driver.shows(lottery::experiment.verdict(plan, whole)));
  driver.go("#/odds?experiment=lottery&seed=demo&trials=2");
  finish(platform, driver);
  CHECK(driver.shows("2 games"));
}

TEST_CASE("a run fills the chart as it goes, pauses out of sight, and can be stopped") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=yahtzee&seed=demo&trials=1000000000", phone);
  platform.jobs.report({Kind::Running, 0, ""});
  driver.wait(0);
  CHECK(driver.shows("Working out perfect play…"));
  platform.jobs.report(yahtzee_answer(999'999'000, Kind::Running));
  driver.wait(0);
  CHECK(driver.shows("999,999,000 of 1,000,000,000"));
  driver.try_viewports();

  driver.go("#/games");
  platform.jobs.report(yahtzee_answer(999'999'500, Kind::Running));
  CHECK(platform.jobs.requests().empty());
  driver.go("#/odds");
  CHECK(platform.jobs.requests() == Requests{"simulate yahtzee forced demo 999999500 500"});
  CHECK(platform.addresses.back() == "#/odds?experiment=yahtzee&seed=demo&trials=1000000000");

  driver.click("Stop");
  CHECK(platform.jobs.requests().empty());
  CHECK(platform.addresses.back().ends_with("&trials=999999500"));
  driver.click("Run 10,000 games");
  CHECK(driver.shows("An experiment can have at most 1,000,000,000 trials."));
}

TEST_CASE("the player's own Yahtzee games are marked") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=yahtzee");
  driver.settle();
  CHECK_FALSE(driver.shows("Your games*"));

  const Match game = played_yahtzee(yahtzee_record("demo"), "beginner");
  platform.files.open(app::write_save(game.record(), {}));
  driver.settle();
  driver.go("#/odds?experiment=yahtzee&trials=100");
  platform.jobs.report(yahtzee_answer(100));
  driver.settle();
  CHECK(driver.shows(concat("Your games: ", game.position().scores().front())));
  driver.try_viewports();
}

TEST_CASE("a failed run says why and keeps what it had") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=yahtzee&seed=demo&trials=100");
  platform.jobs.report(yahtzee_answer(40, Kind::Running));
  platform.jobs.report({Kind::Failed, 0, "The worker was lost."});
  driver.wait(0);
  CHECK(driver.shows("The trials have stopped. The worker was lost."));
  CHECK(driver.shows("40 games"));
  CHECK(platform.jobs.requests().empty());
}

TEST_CASE("a bad link or seed is refused with its cause, and changes nothing") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?seed=demo&trials=5");
  finish(platform, driver);
  for (const auto& [query, cause] :
       {std::pair{"experiment=poker", "poker"}, std::pair{"experiment=war&seed=a%20b", "seed"},
        std::pair{"seed=other&trials=0", "1,000,000,000"},
        std::pair{"trials=1000000001", "1,000,000,000"}}) {
    driver.go(concat("#/odds?", query));
    const ui::Node* const warning = driver.find("This link cannot be followed.*");
    CHECK((warning != nullptr && warning->name.find(cause) != std::string::npos));
    CHECK(driver.shows("5 rolls"));
  }
  driver.type("Seed", "a;b");
  driver.click("Dice");
  CHECK(driver.find("Seed")->value == "demo");
  CHECK(driver.shows("5 rolls"));

  driver.type("Seed", " class-7 ");
  CHECK(driver.shows("0 rolls"));
  CHECK(platform.addresses.back() == "#/odds?experiment=roll&seed=class-7");
}

TEST_CASE("a chart gives its values to the keys, the pointer and a screen reader") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?seed=demo");
  const auto slider = [&driver] { return *driver.find("How often each result comes"); };
  driver.send({.kind = ui::Event::Kind::KeyFocus, .id = slider().id});
  driver.press("ArrowUp");
  CHECK(slider().value == "Yahtzee, Exact: 0.0772%");
  driver.press("ArrowDown");
  driver.press("ArrowRight");
  CHECK(slider().value == "Full House, Exact: 3.86%");

  const ui::Rect rect = slider().rect;
  driver.send(
      {.kind = ui::Event::Kind::Hover, .id = slider().id, .point = {rect.x, rect.bottom()}});
  CHECK(slider().value == "Chance, Exact: 63.3%");
  driver.press("Home");
  CHECK(slider().value.starts_with("Yahtzee"));
  CHECK(driver.find("Large Straight")->role == ui::Role::RowHeader);
  CHECK(driver.find("3.09%")->role == ui::Role::Cell);
  CHECK(driver.find("150/7,776")->role == ui::Role::Cell);
}

TEST_CASE("a score's percentile comes from one run, which is cached and checked") {
  constexpr auto rules = yahtzee::rule_set("free");
  FakePlatform platform;
  app::Cache cache(platform.platform().storage.store());
  Resources resources = app::background_resources(platform, platform.jobs);
  CHECK_FALSE(perfect_percentile(cache, resources, rules, 250));
  CHECK_FALSE(perfect_percentile(cache, resources, rules, 250));
  CHECK(platform.jobs.requests() ==
        Requests{jobs::quietly("simulate yahtzee free percentiles 0 20000")});
  platform.jobs.report(yahtzee_answer(yahtzee::perfect_games));
  CHECK(perfect_percentile(cache, resources, rules, 250) == 0.5);

  Resources reloaded = app::background_resources(platform, platform.jobs);
  CHECK(perfect_percentile(cache, reloaded, rules, 300) == 0.75);
  CHECK(platform.jobs.requests().empty());

  cache.set("perfect-scores-none", "1 2 3");
  CHECK_FALSE(perfect_percentile(cache, reloaded, yahtzee::rule_set("none"), 250));
  CHECK(platform.jobs.requests().size() == 1);
}

}  // namespace
}  // namespace chance::test
