// A pad to which people come and go: its address, its copies and its standings.
#include <doctest/doctest.h>

#include "app/history/standings.hpp"
#include "app/history/summary_text.hpp"
#include "app/saving/merge.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

Match blank_card_after(std::vector<Option> options, std::string_view moves) {
  options.push_back({"card", "blank"});
  Match match = *open_record({.game = "pad",
                              .options = std::move(options),
                              .players = {{"Ann"}, {"Bo"}, {"Cy"}},
                              .id = concat("evening-", moves.size())});
  for (const std::string_view move : split(moves, ",")) {
    if (trim(move) == "join 4") REQUIRE(match.add_player("Di"));
    REQUIRE(match.play(entry_of(match.rules()).complete_move(match.position(), trim(move))));
  }
  return match;
}

TEST_CASE("An address chooses the pad's card, and leads back to the game on it") {
  test::Tab tab;
  tab.open("#/pad");
  REQUIRE(tab.session("pad").play("write 1 ones 1"));
  tab.settle();
  tab.open("#/pad?card=blank");
  REQUIRE(tab.session("pad").play("write 1 1 -4"));
  tab.settle();

  test::Tab reloaded(tab.disk());
  reloaded.open("#/pad?card=blank");
  CHECK(reloaded.session("pad").record().moves == std::vector<std::string>{"write 1 1 -4"});
  reloaded.open("#/pad?card=yahtzee");
  CHECK(reloaded.session("pad").record().moves == std::vector<std::string>{"write 1 ones 1"});
}

TEST_CASE("A family's house rules are the same on the pad and in the game") {
  test::Tab tab;
  const Rules& pad = **find_game("pad");
  REQUIRE(tab.app.games().start_game(pad,
                                     {"pad", {{"Ann"}}, {{"card", "farkle"}, {"target", "5000"}}}));
  REQUIRE(tab.app.games().start_game(
      pad, {"pad", {{"Ann"}}, {{"card", "blank"}, {"name", "farkle"}, {"target", "7"}}}));
  CHECK(tab.session("farkle").match().setup().option("target") == "5000");
  tab.open("#/pad?card=farkle");
  CHECK(tab.session("pad").match().setup().option("target") == "5000");
}

TEST_CASE("Two copies of a pad merge although one has gained a player or changed its rules") {
  const Match plain = blank_card_after({}, "1, 2, 3, 4, 5");
  Match joined = blank_card_after({}, "1, 2, 3, join 4, write 4 2 9");
  REQUIRE(joined.change_options({{"card", "blank"}, {"name", "Rummy"}}));
  joined.mark_revised(100);
  for (const auto& both : {merged(plain, joined), merged(joined, plain)}) {
    REQUIRE(both);
    CHECK(both->position().scores() == std::vector{5, 7, 3, 9});
    CHECK(both->title() == "Rummy");
    CHECK(both->display_name(3) == "Di");
  }

  Match other = blank_card_after({}, "1, 2, 3, 4");
  REQUIRE(other.add_player("Ed"));
  REQUIRE(other.play("join 4"));
  CHECK_FALSE(merged(other, joined));
}

TEST_CASE("A named game has standings of its own, in which fewer turns make no mean") {
  const std::vector<Option> golf = {{"name", "Golf"}, {"wins", "lowest"}};
  const std::vector<Summary> written = {
      summarise(blank_card_after(golf, "-30, 5, 9, leave 1, join 4, 1, 1, -20, finish")),
      summarise(blank_card_after({{"name", " GOLF"}, {"wins", "lowest"}}, "4, -2, 8, finish")),
      summarise(blank_card_after({{"name", "Uno"}}, "0, 0, -100, finish")),
      summarise(blank_card_after({}, "1, 2, 3, finish"))};
  const std::vector<Summary> read = *read_index(write_index(written));
  CHECK(read == written);
  CHECK(describe_result(read[0]).sentence() == "Di beat 3 others with −11");
  CHECK(describe_result(read[2]).sentence() == "A tie at 0");
  CHECK(title_of(read[0]) == "Golf");

  std::vector<const Summary*> games;
  games.reserve(read.size());
  for (const Summary& summary : read) games.push_back(&summary);
  const std::vector<Contest> contests = contests_in(games);
  REQUIRE(contests == std::vector<Contest>{{"pad", "Golf", true}, {"pad", "Uno"}, {"pad"}});
  std::string text;
  for (const PlayerResults& line : standings_of(games, {contests.front()})) {
    text += concat(line.player.name, ' ', line.played, ' ', line.wins, ' ', line.points, ' ',
                   line.best ? concat(*line.best) : "-", '|');
  }
  CHECK(text == "Bo 2 1 4 -2|Di 1 1 0 -|Ann 2 0 4 4|Cy 2 0 18 8|");
  const auto rivals = rivals_of(games, {"Bo"}, {contests.front()});
  REQUIRE(rivals.size() == 2);
  CHECK(concat(rivals[0].rival.name, ": ", rivals[0].in_words()) == "Cy: 2 won, 0 lost");
  CHECK(concat(rivals[1].rival.name, ": ", rivals[1].in_words()) == "Ann: 1 won, 0 lost");
}

}  // namespace
}  // namespace chance::app
