// Names that look alike are told apart.
#include "core/display_names.hpp"

#include <doctest/doctest.h>

namespace chance {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("Names that differ are shown as they are") {
  CHECK(display_names({"Sam", "Sal", "Zoë", "Zoe"}) == Names{"Sam", "Sal", "Zoë", "Zoe"});
}

TEST_CASE("Names that look alike are numbered") {
  CHECK(display_names({"Sam", "Ann", "Sam"}) == Names{"Sam 1", "Ann", "Sam 2"});
  CHECK(display_names({"Sam", "SAM ", "S\u200Bam"}) == Names{"Sam 1", "SAM 2", "S\u200Bam 3"});
  CHECK(display_names({"Łucja", "łucja"}) == Names{"Łucja 1", "łucja 2"});
  CHECK(display_names({"Пётр", "ПЁТР"}) == Names{"Пётр 1", "ПЁТР 2"});
}

TEST_CASE("A number that another name has is passed over") {
  CHECK(display_names({"Sam", "Sam", "sam 1"}) == Names{"Sam 2", "Sam 3", "sam 1"});
}

TEST_CASE("A shown name is printable and visible") {
  CHECK(display_names({"A\x1B", "A\x07"}) == Names{"A\uFFFD 1", "A\uFFFD 2"});
  CHECK(display_names({"Ann", "\u00A0\u200B"}) == Names{"Ann", "Player 2"});
}

}  // namespace
}  // namespace chance
