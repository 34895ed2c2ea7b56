// Farkle in the terminal. The targets are low, so that solving is quick.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "running.hpp"

namespace chance::test {
namespace {

Outcome run_words(std::string_view words, const std::string& input = {}) {
  std::vector<std::string> arguments;
  for (const std::string_view word : split(words)) arguments.emplace_back(word);
  return run_chance(arguments, input);
}

Json farkle_json(std::string_view words, const std::string& input = {}) {
  const Outcome outcome = run_words(concat(words, " --json"), input);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return *parse_json(outcome.out);
}

constexpr std::string_view advise_to_500 =
    "advise --game Farkle --rules simple --option target=500";

TEST_CASE("advise ranks Farkle's legal moves, and agrees with solve") {
  const Json opening =
      farkle_json(concat(advise_to_500, " --own 0 --rival 0 --turn-total 0 --dice-left 6"));
  REQUIRE(opening["moves"].size() == 1);
  CHECK(opening["moves"][0]["move"] == "roll");
  CHECK(opening["exact"] == true);
  const Json solved = farkle_json("solve --game farkle --rules simple --option target=500");
  CHECK(solved["first_player_wins"].get<double>() ==
        doctest::Approx(opening["moves"][0]["win"].get<double>()));

  const Json keeps = farkle_json(concat(advise_to_500, " --own 350 --rival 450 --dice 1,5,3"));
  CHECK(keeps["moves"].size() == 3);
  CHECK(keeps["moves"][0] == Json{{"move", "keep 15"}, {"then", "bank"}, {"win", 1.0}});
  CHECK(keeps["why"] == "Banking wins the game.");
  CHECK(farkle_json(concat(advise_to_500, " --rival 0 --dice 234"))["moves"].empty());

  CHECK(farkle_json(concat(advise_to_500, " --rival 0 --rival 50"))["exact"] == false);
  CHECK(contains(run_words(concat(advise_to_500, " --turn-total 300")).out, "This is not exact"));
}

TEST_CASE("advise names what is wrong with a position of Farkle, or with its flags") {
  const auto refusal = [](std::string_view flags, int status) {
    const Outcome outcome = run_words(concat("advise ", flags));
    CHECK(outcome.status == status);
    return outcome.err;
  };
  CHECK(contains(refusal("--game farkle --own 120", 1), "multiple of 50"));
  CHECK(contains(refusal("--game farkle --own 10000", 1), "You have reached 10,000"));
  CHECK(contains(refusal("--game farkle --rules simple --rival 10000", 1), "the game is over"));
  CHECK(contains(refusal("--game farkle --dice-left 7", 1), "--dice-left must be"));
  CHECK(contains(refusal("--game farkle --dice 1234561", 1), "Give 1 to 6 dice, not 7."));
  CHECK(contains(refusal("--game farkle --option target=25", 1), "Target: choose"));
  CHECK(contains(refusal("--game farkle --dice 15 --dice-left 2", 2), "--dice"));
  CHECK(contains(refusal("--game farkle --upper 3", 2), "--upper is not for farkle"));
  CHECK(contains(refusal("--dice 12345 --rolls-left 1 --own 50", 2), "--own is only for farkle"));
  CHECK(contains(refusal("--dice 12345", 2), "--rolls-left is required"));
}

TEST_CASE("review gives what each decision of Farkle cost, and who was ahead") {
  const std::string record = R"({"format": "game-of-chance", "version": 1, "game": "farkle",
    "options": {"rules": "simple", "target": "500"}, "players": [{"name": "Ann"}, {"name": "Ben"}],
    "moves": ["dice 555234", "keep 5", "bank", "dice 666234", "keep 666", "bank"]})";
  const Json players = farkle_json("review -", record)["players"];
  const Json& slip = players[0]["decisions"][0];
  CHECK(slip["best"] == "keep 555");
  CHECK(slip["best_win"] == 1.0);
  CHECK(slip["loss"].get<double>() == doctest::Approx(1 - slip["win"].get<double>()));
  CHECK(players[1]["loss"] == 0.0);
  CHECK(players[1]["wins"].size() == 3);
  CHECK(players[1]["wins"][2] == 1.0);
  CHECK(contains(run_words("review -", record).out, "best: keep 555"));
}

TEST_CASE("play and versus take Farkle's house rules") {
  const Outcome played =
      run_words("play farkle --real-dice --option target=500 --option three-twos=500",
                "222346\nhint\n222\nbank\n");
  CHECK(contains(played.out, "Keep 2 2 2, then bank"));
  CHECK(contains(played.out, "Player 1: 500"));
  CHECK(contains(played.out, "you win"));
  CHECK(farkle_json(
            "versus farkle --bot perfect --bot easy --games 2 --option target=500")["ties"] == 0);
}

TEST_CASE("simulate plays turns of Farkle beside their exact mean") {
  const Json run = farkle_json("simulate farkle --rules simple --games 2000 --seed a");
  CHECK(run["expected"] == 446.5714);
  CHECK(run["mean"].get<double>() == doctest::Approx(446.5714).epsilon(0.08));
}

}  // namespace
}  // namespace chance::test
