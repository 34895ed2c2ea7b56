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

void check_frozen_game(std::string_view game, const std::vector<int>& scores) {
  const std::string folder = concat("tests/records/v2/", game);
  const auto linked = read_link_code(trim(test::file_text(folder + "/link.txt")), open_record);
  REQUIRE(linked);
  CHECK(linked->finished());
  CHECK(linked->verified() == true);
  CHECK(linked->position().scores() == scores);

  test::Tab tab;
  tab.import(test::file_text(folder + "/record.json"));
  const auto games = tab.history();
  REQUIRE(games.size() == 1);
  CHECK(games[0].game == game);
  CHECK(games[0].seats[0].score == linked->position().scores()[0]);
}

TEST_CASE("A record and a link of Yatzy open, with the luck of their seed") {
  check_frozen_game("yatzy", {63, 216});
}

TEST_CASE("A record and a link of Pig open, with the luck of their seed") {
  check_frozen_game("pig", {101, 49});
}

}  // namespace
}  // namespace chance::app
