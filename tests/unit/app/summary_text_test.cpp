// The sentences of History.
#include "app/history/summary_text.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace chance::app {
namespace {

// The words and the score, with a bar between them.
std::string result_of(std::string game, std::vector<Summary::Seat> seats) {
  const ResultText result =
      describe_result({.id = "a", .game = std::move(game), .seats = std::move(seats)});
  return result.words + '|' + result.score;
}

TEST_CASE("A result keeps its score apart from the words that may be shortened") {
  const Summary::Seat ann{.name = "Ann", .score = 254};
  const Summary::Seat bea{.name = "Bea", .score = 198};
  CHECK(result_of("yahtzee", {ann}) == "Ann scored|254");
  CHECK(result_of("yahtzee", {bea, ann}) == "Ann beat Bea|254–198");
  CHECK(result_of("yahtzee", {bea, ann, bea}) == "Ann beat 2 others with|254");
  CHECK(result_of("yahtzee", {ann, bea, ann}) == "A tie at|254");
  CHECK(ResultText{"Ann scored", "254"}.sentence() == "Ann scored 254");
}

TEST_CASE("A race to a target has its totals") {
  const Summary::Seat ann{.name = "Ann", .score = 10'050};
  const Summary::Seat bea{.name = "Bea", .score = 8200};
  CHECK(result_of("farkle", {ann}) == "Ann scored|10,050");
  CHECK(result_of("farkle", {bea, ann}) == "Ann beat Bea|10,050–8,200");
  CHECK(result_of("pig", {{.name = "Ann", .score = 104}, {.name = "Bea"}}) == "Ann beat Bea|104–0");
}

TEST_CASE("A game without points has no score") {
  const Summary::Seat winner{.name = "Ann", .score = 1};
  const Summary::Seat loser{.name = "Bea", .score = 0};
  CHECK(result_of("lottery", {winner}) == "Ann won|");
  CHECK(result_of("lottery", {loser}) == "Bea lost|");
  CHECK(result_of("war", {loser, winner}) == "Ann beat Bea|");
  CHECK(result_of("word", {loser, loser}) == "A draw|");
  CHECK(ResultText{"A draw"}.sentence() == "A draw");
}

}  // namespace
}  // namespace chance::app
