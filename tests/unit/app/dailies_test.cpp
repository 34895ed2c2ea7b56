// Streaks of daily games. tests/records/v2/daily may never change: every later release must open
// it.
#include "app/history/dailies.hpp"

#include <doctest/doctest.h>

#include "app/history/shard.hpp"
#include "base/text.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

constexpr double day_seconds = 24 * 60 * 60;

const DailyLog& log_of(test::Tab& tab) {
  tab.history();
  return tab.app.dailies().log();
}

void play_daily(test::Tab& tab) {
  tab.open("#/daily");
  tab.finish("yahtzee");
}

TEST_CASE("A date is read only if the calendar has it") {
  CHECK(numeric_date(*parse_date("2028-02-29")) == "2028-02-29");
  CHECK(numeric_date(*parse_date("987-12-1")) == "0987-12-01");
  for (const char* text :
       {"2026-02-29", "2026-13-01", "2026-01", "2026-01-01-1", "", "abcd-ef-gh"}) {
    CHECK_FALSE(parse_date(text));
  }
}

TEST_CASE("A streak grows day by day, waits for today, and ends with a day missed") {
  test::Tab tab;
  CHECK(tab.app.dailies().status().text.empty());
  tab.frame();
  CHECK_FALSE(tab.app.history().busy());

  play_daily(tab);
  const int score = tab.session("yahtzee").match().position().scores()[0];
  CHECK(log_of(tab).streak() == 1);
  CHECK(tab.app.dailies().status().done);
  CHECK(tab.app.dailies().status().text == concat("Done today: ", score));

  tab.platform.now += day_seconds;
  play_daily(tab);
  CHECK(tab.app.dailies().status().text == "Done · 2 in a row");
  tab.platform.now += day_seconds;
  CHECK_FALSE(tab.app.dailies().status().done);
  CHECK(tab.app.dailies().status().text == "2 days in a row");

  tab.platform.now += day_seconds;
  CHECK(log_of(tab).streak() == 0);
  play_daily(tab);
  CHECK(log_of(tab).streak() == 1);
  CHECK(log_of(tab).longest_streak() == 2);
}

TEST_CASE("A daily game belongs to the day of its dice, and practice to none") {
  test::Tab tab;
  tab.open("#/daily");
  tab.play("yahtzee", 3);
  tab.platform.now += day_seconds;
  tab.finish("yahtzee");
  tab.open("#/yahtzee?seed=daily-2026-02-28");
  tab.finish("yahtzee");

  test::Tab reloaded(tab.disk());
  REQUIRE(log_of(reloaded).days.size() == 1);
  CHECK(log_of(reloaded).days[0].date == parse_date("2026-03-01"));
}

TEST_CASE("No day is offered twice when the date goes back and comes again") {
  test::Tab tab;
  std::vector<std::string> ids;
  for (const int days : {1, -1}) {
    tab.platform.now += days * day_seconds;
    play_daily(tab);
    ids.push_back(tab.session("yahtzee").record().id);
  }
  for (const int day : {1, 0, 1}) {
    test::Tab reloaded(tab.disk());
    reloaded.platform.now += day * day_seconds;
    reloaded.open("#/daily");
    CHECK(reloaded.app.router().route().parameter("id") == ids[day == 1 ? 0 : 1]);
    CHECK(reloaded.app.games().continuable().empty());
  }
}

TEST_CASE("A daily game that was saved with its ending undone leads to its result") {
  test::Tab tab;
  play_daily(tab);
  Record undone = tab.session("yahtzee").record();
  undone.taken_back = {undone.moves.back()};
  undone.moves.pop_back();
  tab.disk()->store.values[concat("saves/", undone.id, ".json")] = write_save(undone, {});

  test::Tab reloaded(tab.disk());
  reloaded.open("#/daily");
  CHECK(reloaded.app.router().route().fragment() == "#/replay?id=" + undone.id);
  CHECK(reloaded.app.games().continuable().empty());
}

TEST_CASE("An index opens with and without the dates of its daily games") {
  test::Tab tab;
  tab.disk()->archive.values[index_key(0)] = test::file_text("tests/records/v2/daily/index.tsv");
  const DailyLog& log = log_of(tab);
  CHECK(log.score_on(*parse_date("2026-02-24")) == 254);
  CHECK(log.score_on(*parse_date("2026-02-27")) == 201);
  CHECK(log.score_on(*parse_date("2026-02-28")) == 188);
  CHECK(log.streak() == 2);
}

}  // namespace
}  // namespace chance::app
