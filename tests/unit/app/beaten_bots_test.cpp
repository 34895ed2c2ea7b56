// Which wins put a bot behind a player.
#include "app/history/beaten_bots.hpp"

#include <doctest/doctest.h>

#include "support/yahtzee_games.hpp"

namespace chance::app {
namespace {

Summary against_bot(const std::string& id, const std::string& bot, int score,
                    const std::string& marks = "") {
  return {id, "yahtzee", 1, marks, {}, {{"Ann", false, score}, {bot, true, 200}}};
}

TEST_CASE("a bot is beaten by an unaided win with unknown dice, and by that person alone") {
  const auto beaten_by = [](const Summary& game, std::string_view person = "Ann") {
    return beaten_bots(std::array{&game}, "yahtzee", person).size();
  };
  CHECK(beaten_by(against_bot("a", "Casual bot", 201)) == 1);
  CHECK(beaten_by(against_bot("a", "Casual bot 2", 201, "r")) == 1);
  CHECK(beaten_by(against_bot("a", "Casual bot", 201), "Bo") == 0);
  CHECK(beaten_by(against_bot("a", "Casual bot", 200)) == 0);
  CHECK(beaten_by(against_bot("a", "Casual bot", 199)) == 0);
  for (const char* marks : {"a", "i", "p", "s", "u", "x"}) {
    CHECK(beaten_by(against_bot("a", "Casual bot", 201, marks)) == 0);
  }
}

TEST_CASE("only the first win over a bot is news, whether or not it is listed yet") {
  const Summary helped = against_bot("a", "Casual bot", 300, "a");
  const Summary first = against_bot("b", "Casual bot", 300);
  Summary second = against_bot("c", "Casual bot", 300);
  CHECK(newly_beaten_bot({}, helped).empty());
  CHECK(newly_beaten_bot(std::array{&helped}, first) == "casual");
  const std::array<const Summary*, 3> all = {&second, &first, &helped};
  CHECK(newly_beaten_bot(all, first) == "casual");
  CHECK(newly_beaten_bot(all, second).empty());
  second.seats.push_back({"Beginner bot", true, 100});
  CHECK(newly_beaten_bot(all, second) == "beginner");
}

TEST_CASE("an index keeps a renamed bot's level, and whose points were lost") {
  Record record = test::yahtzee_record("renamed", {}, 2);
  record.players[1] = {"Expert bot", "beginner"};
  Summary game = summarise(test::played_yahtzee(record, "casual"));
  game.id = "a";
  game.hundredths_lost = 250;
  game.judged_seat = 1;
  const Summary read = read_index(write_index(std::array{game}))->front();
  CHECK(read == game);
  CHECK(read.seats[1].plays_at("beginner"));
  CHECK_FALSE(read.seats[1].plays_at("expert"));
}

}  // namespace
}  // namespace chance::app
