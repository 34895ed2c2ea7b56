// The skill number in History, and the ladder in New game.
#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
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
  ann.add(40).title = "Kniffel";
  for (int game = 0; game < 30; ++game) ann.add(game % 2 == 0 ? 38 + game / 3 : 62 - game / 3);
  for (int game = 0; game < 20; ++game) ann.add(game % 2 == 0 ? 17 + game / 2 : 43 - game / 2);
  for (const char* marks : {"a", "i", "p", "u", "f"}) ann.add(0, marks);
  Driver& driver = ann.open("#/history");
  CHECK(driver.shows("Your skill in Yahtzee"));
  CHECK(driver.shows("225 ± 4"));
  CHECK(driver.shows("You are getting better: up 20 points."));
  CHECK(ann.platform.jobs.requests().empty());
  driver.try_viewports();

  driver.send({.id = "skill-game-1"});
  CHECK(driver.shows("Your skill in Kniffel"));
  CHECK(driver.shows("211 ± 34"));
  CHECK(driver.shows("A first guess*"));
  driver.try_viewports();
}

TEST_CASE("the skill number is of your own seat, and is kept") {
  FakePlatform platform;
  std::optional<Driver> driver(std::in_place, platform, "#/", phone);
  const Match match = played_yahtzee(yahtzee_record("seats", {}, 2), "beginner");
  CHECK(driver->app().games().play_shared(*open_record(match.record())));
  const yahtzee::Strategy zeros(yahtzee::RuleSet::Forced);
  const auto figure_of = [&](int seat) {
    const double kept = std::round(100 * review(match, zeros, seat).loss) / 100;
    return concat(std::lround(254.59 - kept), " ± *");
  };
  REQUIRE(figure_of(0) != figure_of(1));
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
    CHECK(driver->shows(figure_of(seat)));
  }
  driver.emplace(platform, "#/history", phone).settle();
  CHECK(driver->shows(figure_of(1)));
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
  CHECK(driver.shows(
      "Beaten so far: Beginner. Your closest rival: Casual bot, with an average of 225."));
  driver.try_viewports();
  driver.send({.id = "kind-2-2"});
  driver.click("Start");
  const Record record = *driver.app().current_record();
  CHECK(record.players.at(1) == Player{"Casual bot", "casual"});
}

}  // namespace
}  // namespace chance::test
