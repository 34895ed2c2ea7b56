// `chance odds` and `chance roll --dice`.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "cli/running.hpp"
#include "formats/json.hpp"

namespace chance::test {
namespace {

TEST_CASE("roll --dice draws the table's dice, and marks what became of each") {
  const auto rolled = [](const char* dice) {
    return run_chance({"roll", "--seed", "demo", "--count", "2", "--dice", dice}).out;
  };
  CHECK(rolled("5d6") == "2 4 2 2 3\tThree of a Kind\n4 1 5 3 6\tSmall Straight\n");
  CHECK(rolled("4d6kh3+2") == "[2 4 2 (2)] + 2\t10\n[4 (1) 5 3] + 2\t14\n");
  CHECK(rolled("-3d6>=4") == "- [2 4* 2]\t-1\n- [4* 1 5*]\t-2\n");
  CHECK(contains(rolled("5d6!"), "\n4 1 5 3 6+"));
  CHECK(run_chance({"roll", "--seed", "demo", "--count", "2", "--dice", "2d6kl1", "--json"}).out ==
        R"({"rolls": [{"dice": [2, 4], "total": 2}, {"dice": [4, 1], "total": 1}]})"
        "\n");
}

TEST_CASE("odds prints every total that can come, lowest first") {
  CHECK(run_chance({"odds", "d2", "--json"}).out ==
        R"({"mean": 1.5, "sd": 0.5, "outcomes": [{"value": 1, "chance": 0.5, "at_least": 1.0}, )"
        R"({"value": 2, "chance": 0.5, "at_least": 0.5}]})"
        "\n");
  const Json exploding = Json::parse(run_chance({"odds", "d4!", "--json"}).out);
  CHECK(exploding["outcomes"][3]["value"] == 5);
  CHECK(exploding["outcomes"].back()["value"] == 84);

  const std::string table = run_chance({"odds", "2D6", "-d4", "+", "1"}).out;
  CHECK(table.starts_with("2d6-d4+1: mean 5.5000, standard deviation 2.6615\n"));
  CHECK(contains(table, "       12     0.6944%     0.6944%  ##\n"));
}

TEST_CASE("a mistake in dice gets a mark under it") {
  for (const Outcome& outcome :
       {run_chance({"odds", "d4−2d101"}), run_chance({"roll", "--dice", "d4−2d101"})}) {
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(outcome.err == "chance: A die has 2 to 100 sides.\n  d4−2d101\n       ^^^\n");
  }
  CHECK(run_chance({"roll", "--dice", ""}).status == 1);
  CHECK(run_chance({"odds", std::string(100'000, '1')}).err.size() < 500);
}

}  // namespace
}  // namespace chance::test
