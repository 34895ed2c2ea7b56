// The record in tests/records/v2/champion seats that bot. It may never change: every later release
// must open it.
#include <doctest/doctest.h>

#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"

namespace chance {
namespace {

TEST_CASE("A record with the Champion opens, and passes through a link") {
  const auto record = read_record(test::file_text("tests/records/v2/champion/record.json"));
  REQUIRE(record);
  const auto match = open_record(*record);
  REQUIRE(match);
  const auto linked = read_link_code(write_link_code(*match), open_record);
  REQUIRE(linked);
  CHECK(linked->player(1).bot == "champion");
  CHECK(linked->position().scores() == std::vector{40, 0});
}

}  // namespace
}  // namespace chance
