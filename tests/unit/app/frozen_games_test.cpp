// tests/records/v2/yatzy and pig each hold one game, as a record and as a link. They may never
// change: every later release must open them.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

TEST_CASE("A record and a link of Yatzy open, with the luck of their seed") {
  const auto linked =
      read_link_code(trim(test::file_text("tests/records/v2/yatzy/link.txt")), open_record);
  REQUIRE(linked);
  CHECK(linked->finished());
  CHECK(linked->verified() == true);
  CHECK(linked->position().scores() == std::vector{63, 216});

  test::Tab tab;
  tab.import(test::file_text("tests/records/v2/yatzy/record.json"));
  const auto games = tab.history();
  REQUIRE(games.size() == 1);
  CHECK(games[0].game == "yatzy");
  CHECK(games[0].seats[0].score == linked->position().scores()[0]);
}

TEST_CASE("A record and a link of Pig open, with the luck of their seed") {
  const auto linked =
      read_link_code(trim(test::file_text("tests/records/v2/pig/link.txt")), open_record);
  REQUIRE(linked);
  CHECK(linked->finished());
  CHECK(linked->verified() == true);
  CHECK(linked->position().scores() == std::vector{101, 49});

  test::Tab tab;
  tab.import(test::file_text("tests/records/v2/pig/record.json"));
  const auto games = tab.history();
  REQUIRE(games.size() == 1);
  CHECK(games[0].game == "pig");
  CHECK(games[0].seats[0].score == linked->position().scores()[0]);
}

}  // namespace
}  // namespace chance::app
