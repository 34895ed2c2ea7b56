// Names in little room.
#include "core/short_names.hpp"

#include <doctest/doctest.h>

#include "base/letters.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

std::string within_letters(const std::vector<std::string>& names, std::size_t most) {
  return join(
      short_names(names,
                  [most](std::string_view name) { return first_letters(name, most) == name; }),
      "|");
}

TEST_CASE("a shortened name is still recognisable, and nobody else's") {
  CHECK(within_letters({"Christopher", "Christina", "Bo", "Maximilian"}, 6) ==
        "Chr’er|Chr’na|Bo|Maxim.");
  CHECK(within_letters({"Grandma Rose", "Grandma Josephine"}, 9) == "Grandma R|Grandma J");
  CHECK(within_letters({"Grandma Rose", "Grandma Jo", "Mary-Margaret"}, 5) == "Rose|Jo|Mary");
  CHECK(within_letters({"Chris", "Christopher"}, 6) == "Chris|Chr’er");
  CHECK(within_letters({"Player 1", "Player 10"}, 6) == "Pla. 1|Pl. 10");
  CHECK(within_letters({"Player 1", "Player 10"}, 2) == "P1|P10");
}

TEST_CASE("initials differ by a letter of the name, not by a number") {
  const std::vector<std::string> names = {"Ann",       "Andy",         "Anton", "Christopher",
                                          "Charlotte", "Grandma Rose", "An"};
  CHECK(join(initials_of(names), "|") == "Ann|Ad|At|Ch|Ca|GR|An");
  const std::vector<std::string> twins = {"Sam 1", "Sam 2", "Player 3", "Bob", "Bobb", "Bo"};
  CHECK(join(initials_of(twins), "|") == "Sa1|Sa2|P3|Bb|Bob|Bo");
}

TEST_CASE("a letter keeps its accents, and an emoji all its parts") {
  for (const std::string letter :
       {"e\u0301", "👩🏽‍🚒", "👨‍👩‍👧", "🇩🇪", "❤️", "1️⃣", "क्षि", "한"}) {
    CAPTURE(letter);
    CHECK(first_letters(concat(letter, letter, "a"), 1) == letter);
    CHECK(first_letters(concat("a", letter, letter), 2) == "a" + letter);
    CHECK(letters_within(concat("a", letter, letter), 1) == "a");
  }
  CHECK(in_quotes(std::string(39, 'a') + "e\u0301") == '"' + std::string(39, 'a') + "…\"");
  CHECK(within_letters(
            {"Zoe\u0308lla-Rae",
             "👩🏽‍🚒👩🏽‍🚒👩🏽‍🚒👩🏽‍🚒👩🏽‍🚒"},
            4) == "Zoe\u0308.|👩🏽‍🚒👩🏽‍🚒👩🏽‍🚒.");
}

}  // namespace
}  // namespace chance
