// `chance classify` on dice as spreadsheets and `chance roll` write them.
#include <doctest/doctest.h>

#include "cli/running.hpp"

namespace chance::test {
namespace {

constexpr std::string_view full_house_line = "3 4 4 3 4\tFull House\n";

TEST_CASE("classify reads a row however a spreadsheet saved it") {
  for (const std::string row :
       {R"("3","4","4","3","4")", R"("3,4,4,3,4")", R"("34434")", "3.0,4.0,4.00,3.0,4.0", "34434.0",
        "3,0;4,0;4,0;3,0;4,0", R"("3,0","4,0","4,0","3,0","4,0")", "3\t4\t4\t3\t4", ",3,4,4,3,4,,",
        "\u00A03,\u00A04,4\u202F3 4\u00A0", "3\xA0,4,4,3,4", "3 4 4 3 4,Full House,",
        R"("3";"4";"4";"3";"4";"full house")", "3 4 4 3 4\tYahtzee"}) {
    CAPTURE(row);
    const Outcome outcome = run_chance({"classify"}, concat(",,,,\r\n", row, "\r\n\"\";\"\"\r\n"));
    CHECK(outcome.status == 0);
    CHECK(outcome.out == full_house_line);
    CHECK(outcome.err == "");
    CHECK(run_chance({"classify", row}).out == full_house_line);
  }
}

TEST_CASE("classify gives back what roll printed") {
  const std::string rolls = run_chance({"roll", "--seed", "demo", "--count", "3000"}).out;
  CHECK(contains(rolls, "Yahtzee"));
  CHECK(run_chance({"classify"}, rolls).out == rolls);
}

TEST_CASE("classify passes over headings above the dice, and says so") {
  for (const char* heading : {"Die 1,Die 2,Die 3,Die 4,Die 5", R"("d1";"d2";"d3";"d4";"d5")",
                              "dice\tresult", "Würfel", "sep=;\nMy rolls,,\n,,\n1st,2nd,3rd"}) {
    CAPTURE(heading);
    const Outcome outcome = run_chance({"classify"}, concat(heading, "\n34434\n"));
    CHECK(outcome.status == 0);
    CHECK(outcome.out == full_house_line);
    CHECK(contains(outcome.err, "Line 1 is taken for a heading: "));
  }
  CHECK(run_chance({"classify"}, "hello\n").status == 1);
  CHECK(contains(run_chance({"classify"}, "34434\nhello\n").err, R"(Line 2: "hello" is not)"));
}

TEST_CASE("classify names the line and the value of a bad row, even the first") {
  for (const auto& [row, cause] : {std::pair{"3,4,4,3,x", R"("x" is not a die)"},
                                   {"x 4 4 3 4", R"("x" is not a die)"},
                                   {"3443x", R"("3443x" is not a die)"},
                                   {"3 four four 3 four", R"("four" is not a die)"},
                                   {"3.5,4,4,3,4", R"("3.5" is not a die)"},
                                   {"3,4,4,3,4,0", R"("0" is not a die)"},
                                   {"3,0,4,4,3,4", R"("0" is not a die)"},
                                   {"3,4,4,3,4,note", R"("note" is not a die)"},
                                   {"3,4,,3,4", R"(A roll is 5 dice, not 4. It reads "3,4,,3,4")"},
                                   {"1,3,4,4,3,4", "A roll is 5 dice, not 6"}}) {
    const Outcome outcome = run_chance({"classify"}, concat(row, "\n34434\n"));
    CHECK(outcome.status == 1);
    CHECK(outcome.out == full_house_line);
    CHECK_MESSAGE(contains(outcome.err, concat("Line 1: ", cause)), outcome.err);
  }
}

}  // namespace
}  // namespace chance::test
