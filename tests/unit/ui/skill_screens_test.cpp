// The skill number in History, and the ladder in New game.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/training/skill.hpp"
#include "support/driver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

struct Regular {
  // Against the Beginner, and later than those before.
  app::Summary& add(int points_lost, const std::string& marks = "") {
    const auto number = std::ssize(games);
    return games.emplace_back(app::Summary{concat("game-", number),
                                           "yahtzee",
                                           1'700'000'000 + 86'400 * number,
                                           marks,
                                           100 * points_lost,
                                           {{"Ann", false, 230}, {"Beginner bot", true, 200}}});
  }

  Driver& open(std::string_view fragment) {
    platform.storage.disk->archive.values[app::index_key(0)] = app::write_index(games);
    driver.emplace(platform, fragment, phone).settle();
    return *driver;
  }

  std::vector<app::Summary> games;
  FakePlatform platform;
  std::optional<Driver> driver;
};

TEST_CASE("History gives the skill of the last unaided games, and its trend, with no solve") {
  Regular ann;
  for (const int lost : {30, 40, 50}) ann.add(lost).title = "Kniffel";
  for (int game = 0; game < 30; ++game) ann.add(game % 2 == 0 ? 38 + game / 3 : 62 - game / 3);
  for (int game = 0; game < 20; ++game) ann.add(game % 2 == 0 ? 17 + game / 2 : 43 - game / 2);
  for (const char* marks : {"a", "i", "p", "u", "f"}) ann.add(0, marks);
  Driver& driver = ann.open("#/history");
  CHECK(driver.shows("Your skill in Yahtzee"));
  CHECK(driver.shows("225"));
  CHECK(driver.shows("Likely 220 to 229"));
  CHECK(driver.shows("You are getting better: up 20 points."));
  CHECK(ann.platform.jobs.requests().empty());
  driver.try_viewports();

  driver.send({.id = "skill-game-1"});
  CHECK(driver.shows("Your skill in Kniffel"));
  CHECK(driver.shows("Likely 194 to 228"));
  CHECK(driver.shows("A first guess*"));
  driver.try_viewports();
}

TEST_CASE("no number is shown until it says something, and the next bot to beat is suggested") {
  Regular ann;
  ann.add(243).seats[0].score = 30;
  CHECK(ann.open("#/history").shows("Your number needs at least 2 more games without hints."));
  CHECK_FALSE(ann.driver->shows("Likely*"));
  CHECK(ann.driver->shows("Beginner: 197 · Suggested"));
  ann.driver->try_viewports();

  for (const int lost : {40, 45}) ann.add(lost);
  CHECK(ann.open("#/history").shows("Your games are too uneven*"));
  CHECK(ann.driver->children("Bots") == std::vector<std::string>{"Beginner: 197 · Beaten",
                                                                 "Casual: 225 · Suggested",
                                                                 "Skilled: 246", "Expert: 255"});
  ann.open("#/yahtzee").click("New game");
  ann.driver->settle();
  CHECK(ann.driver->shows("Beaten so far: Beginner. Next to beat: Casual bot."));
}

TEST_CASE("no rival is suggested while games wait to be gone over") {
  FakePlatform platform;
  Driver driver(platform, "#/", phone);
  for (const char* seed : {"one", "two"})
    CHECK(driver.app().games().play_shared(
        *open_record(played_yahtzee(yahtzee_record(seed), "beginner").record())));
  driver.go("#/history");
  for (int answer = 0; answer < 6; ++answer) driver.settle();
  CHECK(driver.shows("Finding a rival for you…"));
  CHECK_FALSE(driver.shows("Beginner: 197 · Suggested"));
  driver.try_viewports();
}

TEST_CASE("a skill's range lies within what is possible, and twenty games always give one") {
  for (const double worst : {0.0, 2.0, 60.0, 250.0, 300.0}) {
    for (const double best : {0.0, worst}) {
      std::vector<double> losses;
      for (std::size_t games = 1; games <= yahtzee::skill_games; ++games) {
        losses.push_back(games % 2 == 0 ? best : worst);
        const auto skill = skill_of(yahtzee::RuleSet::Forced, losses);
        CHECK((skill || games < yahtzee::skill_games));
        if (!skill) continue;
        CHECK(std::ranges::is_sorted(std::array{0, skill->least, skill->score, skill->most, 255}));
        CHECK((skill->most - skill->least <= 61 || games == yahtzee::skill_games));
      }
    }
  }
}

TEST_CASE("a phone's first view of History has the number, its trend, the bots and the habit") {
  Regular ann;
  for (int game = 0; game < 12; ++game) ann.add(game < 6 ? 50 : 20);
  ann.games.front().title = "Kniffel";
  Driver& driver = ann.open("#/history");
  driver.resize(small_phone);
  const ui::Rect view = driver.frame().find("history-page")->rect;
  for (const char* name : {"Likely*", "You are getting better*", "Bots", "Your costliest habit"}) {
    CAPTURE(std::string(name));
    CHECK(driver.find(name)->rect.bottom() <= view.bottom());
  }
  driver.click("Details");
  CHECK(
      driver.shows("What you would average with ordinary luck, by your last 11 unaided games. The "
                   "trend sets your last 5 games against as many before them.*"));
  driver.try_viewports();
}

TEST_CASE("the skill number is of your own seat, and is kept") {
  FakePlatform platform;
  std::optional<Driver> driver(std::in_place, platform, "#/", phone);
  const Match match = played_yahtzee(yahtzee_record("seats", {}, 2), "beginner");
  CHECK(driver->app().games().play_shared(*open_record(match.record())));
  const yahtzee::Strategy zeros(yahtzee::RuleSet::Forced);
  const auto loss_of = [&](int seat) { return std::lround(100 * review(match, zeros, seat).loss); };
  const auto kept = [&] { return driver->app().history().games().front()->hundredths_lost; };
  REQUIRE(loss_of(0) != loss_of(1));
  driver->wait(0);
  platform.jobs.report_to("solve forced", {jobs::Report::Kind::Finished, 1, zeros.to_bytes()});
  for (const int seat : {0, 1}) {
    app::Settings settings = driver->app().settings().get();
    settings.identities.you = concat("Player ", seat + 1);
    driver->app().settings().set(settings);
    driver->go("#/history");
    for (int answer = 0; answer < 6; ++answer) {
      driver->wait(0);
      driver->settle();
    }
    CAPTURE(seat);
    CHECK(kept() == loss_of(seat));
    CHECK(driver->shows("Your number needs at least 2*"));
  }
  driver.emplace(platform, "#/history", phone).settle();
  CHECK(kept() == loss_of(1));
  CHECK(driver->shows("Your number needs at least 2*"));
}

TEST_CASE("a newcomer meets the Beginner, and a regular is told which rival fits") {
  Regular ann;
  for (const char* game : {"#/yahtzee", "#/yatzy", "#/yacht"}) {
    CHECK(ann.open(game).app().current_record()->players.at(1).bot == "beginner");
  }
  for (int game = 0; game < 5; ++game) ann.add(33);
  ann.add(33, "a").seats[1].name = "Skilled bot";
  Driver& driver = ann.open("#/yahtzee");
  driver.click("New game");
  driver.settle();
  CHECK(driver.shows("Beaten so far: Beginner. A good rival for you: Casual bot."));
  driver.try_viewports();
  driver.send({.id = "kind-2-2"});
  driver.click("Start");
  const Record record = *driver.app().current_record();
  CHECK(record.players.at(1) == Player{"Casual bot", "casual"});
}

}  // namespace
}  // namespace chance::test
