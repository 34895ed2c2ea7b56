// The history, added up by name.
#include "app/history/standings.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/fake_platform.hpp"

namespace chance::app {
namespace {

struct Ledger {
  // Each is later than the one before.
  const Summary& add(std::vector<Summary::Seat> seats, std::string marks = "",
                     std::string game = "yahtzee") {
    const auto number = std::ssize(games);
    return games.emplace_back(Summary{
        concat("game-", number), std::move(game), number, std::move(marks), {}, std::move(seats)});
  }

  Summaries newest_first() {
    listed.clear();
    for (const Summary& game : games) listed.insert(listed.begin(), &game);
    return listed;
  }

  std::vector<Summary> games;
  std::vector<const Summary*> listed;
};

std::string standings_text(Ledger& ledger, const Selection& selection) {
  std::string text;
  for (const PlayerResults& line : standings_of(ledger.newest_first(), selection)) {
    text += concat(line.player.name, ' ', line.played, ' ', line.wins, ' ', fixed(line.mean(), 1),
                   ' ', line.best.value_or(-1), ';');
  }
  return text;
}

TEST_CASE("Standings know a player by name, in any seat and letter case") {
  Ledger ledger;
  ledger.add({{"ann", false, 200}, {"Bo", false, 250}});
  ledger.add({{"Bo", false, 100}, {"Ann", false, 301}, {"Ann", true, 90}});
  ledger.add({{"Ann", false, 210}, {"Bo", false, 210}});
  ledger.add({{"Bo", false, 1}, {"Ann", false, 0}}, "", "21");
  CHECK(standings_text(ledger, {{"yahtzee"}}) ==
        "Ann 3 1 237.0 301;Bo 3 1 186.7 250;Ann 1 0 90.0 90;");
  CHECK(standings_text(ledger, {{"yahtzee"}, 2}) == "Ann 1 0 210.0 210;Bo 1 0 210.0 210;");
  CHECK(standings_of(ledger.newest_first(), {}).front().wins == 2);
  CHECK(known_people(People(ledger.newest_first(), {}), {}) ==
        std::vector<std::string>{"Bo", "Ann"});
}

TEST_CASE("Practice and imported games are in no standings, and help earns no win and no best") {
  Ledger ledger;
  ledger.add({{"Ann", false, 400}, {"Expert bot", true, 100}}, "p");
  ledger.add({{"Guest", false, 400}, {"Expert bot", true, 100}}, "i");
  ledger.add({{"Ann", false, 300}, {"Expert bot", true, 100}}, "a");
  ledger.add({{"Ann", false, 100}, {"Expert bot", true, 200}}, "a");
  CHECK(standings_text(ledger, {{"yahtzee"}}) == "Ann 2 0 200.0 -1;Expert bot 2 1 150.0 -1;");
  CHECK(rivals_of(ledger.newest_first(), {"Ann"}, {}).at(0).in_words() == "0 won, 1 lost");
  CHECK(known_people(People(ledger.newest_first(), {}), {}) == std::vector<std::string>{"Ann"});
}

TEST_CASE("Head to head, whoever finishes ahead has won, also at a table of several") {
  Ledger ledger;
  ledger.add({{"Ann", false, 200}, {"Bo", false, 150}, {"Cy", false, 300}});
  ledger.add({{"Bo", false, 180}, {"Ann", false, 180}});
  ledger.add({{"Di", false, 180}, {"Cy", false, 100}});
  const auto rivals = rivals_of(ledger.newest_first(), {"ANN"}, {{"yahtzee"}});
  REQUIRE(rivals.size() == 2);
  CHECK(rivals[0].rival.name == "Bo");
  CHECK(rivals[0].in_words() == "1 won, 0 lost, 1 tied");
  CHECK(rivals[1].in_words() == "0 won, 1 lost");
  CHECK(rivals_of(ledger.newest_first(), {"Bo"}, {}).at(1).lost == 1);
  CHECK(rivals_of(ledger.newest_first(), {"Nobody"}, {}).empty());
}

TEST_CASE("Whoever resigns has lost, and a game cut short is in nobody's mean") {
  Ledger ledger;
  ledger.add({{"Ann", false, 200}, {"Bo", false, 100}});
  ledger.add({{.name = "Ann", .score = 40, .resigned = true}, {"Bo", false, 10}}, "x");
  CHECK(standings_text(ledger, {}) == "Ann 2 1 200.0 200;Bo 2 1 100.0 100;");
  CHECK(rivals_of(ledger.newest_first(), {"Ann"}, {}).at(0).in_words() == "1 won, 1 lost");
}

TEST_CASE("The running tally is of just those players, and counts the latest game once") {
  Ledger ledger;
  ledger.add({{"Ann", false, 200}, {"Bo", false, 150}, {"Cy", false, 300}});
  ledger.add({{"Ann", false, 200}, {"Cy", false, 150}});
  ledger.add({{"Ann", false, 1}, {"Bo", false, 0}}, "", "21");
  ledger.add({{"Ann", false, 200}, {"Bo", false, 200}});
  ledger.add({{"Bo", false, 200}, {"Ann", false, 150}});
  const Summary latest = ledger.add({{"Ann", false, 100}, {"Bo", false, 150}});
  CHECK(describe_tally(ledger.newest_first(), latest) == "Games won: Bo (2), Ann (0); 1 tie");
  ledger.games.pop_back();
  CHECK(running_tally(ledger.newest_first(), latest).wins == std::vector{0, 2});

  const Summary five = ledger.add(
      {{"Ann", false, 1}, {"Bo", false, 2}, {"Cy", false, 9}, {"Di", false, 3}, {"Ed", false, 4}});
  CHECK(describe_tally(ledger.newest_first(), five) == "Games won: Cy (1)");

  const Summary duel = ledger.add({{"Expert bot", true, 100}, {"Bo", false, 150}});
  CHECK(describe_tally(ledger.newest_first(), duel) == "Against the Expert bot: 1 won, 0 lost");
  const Summary alone = ledger.add({{"Bo", false, 150}});
  CHECK(describe_tally(ledger.newest_first(), alone).empty());
}

TEST_CASE("Today and this month begin at midnight") {
  constexpr std::int64_t hour = 3600;
  test::FakePlatform clock;
  const std::int64_t first_of_march = clock.unix_time() - 12 * hour;
  clock.now = 30 * 24 * hour;
  CHECK(start_of(Period::Today, clock) == first_of_march + hour * 30 * 24);
  CHECK(start_of(Period::ThisMonth, clock) == first_of_march);
  CHECK(start_of(Period::AllTime, clock) == 0);
}

}  // namespace
}  // namespace chance::app
