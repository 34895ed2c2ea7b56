// The files in tests/records/v2/marks hold a practice game, an imported one, an ending that is
// undone and an assisted challenge. They may never change: every later release must open them.
#include <doctest/doctest.h>

#include "app/history/shard.hpp"
#include "app/history/summary_text.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

std::string frozen_marks(std::string_view name) {
  return test::file_text(concat("tests/records/v2/marks/", name));
}

std::vector<std::string> marks_in_history(test::Tab& tab) {
  std::vector<std::string> marks;
  for (const Summary& game : tab.history()) marks.push_back(join(describe_marks(game), ", "));
  return marks;
}

TEST_CASE("A backup and an index with the marks of version 2 open") {
  const std::vector<std::string> marks = {"Imported", "", "Practice", ""};
  test::Tab indexed;
  indexed.disk()->archive.values[index_key(0)] = frozen_marks("index.tsv");
  CHECK(marks_in_history(indexed) == marks);

  test::Tab restored;
  restored.import(frozen_marks("backup.json"));
  CHECK(marks_in_history(restored) == marks);
  REQUIRE(restored.app.games().continuable().size() == 1);
  CHECK_FALSE(restored.session("21").record().taken_back.empty());
}

TEST_CASE("The link of an assisted challenge opens") {
  const auto match = read_link_code(trim(frozen_marks("challenge.txt")), open_record);
  REQUIRE(match);
  CHECK(match->record().challenge->assisted);
}

}  // namespace
}  // namespace chance::app
