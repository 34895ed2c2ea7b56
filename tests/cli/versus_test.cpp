// `chance versus`, and what `chance solve` refuses.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "games/registry.hpp"
#include "running.hpp"

namespace chance::test {
namespace {

Outcome versus(std::string_view words) {
  std::vector<std::string> arguments = {"versus"};
  for (const std::string_view word : split(words)) arguments.emplace_back(word);
  return run_chance(arguments);
}

TEST_CASE("versus counts every game of every game that has bots") {
  for (const Rules* rules : all_games()) {
    if (rules->info.bots.empty()) continue;
    const std::string_view bot = rules->info.bots.front();
    const Outcome outcome = versus(
        concat(rules->info.id, " --bot ", bot, " --bot ", bot, " --games 3 --seed a --json"));
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    const Json json = *parse_json(outcome.out);
    CHECK(json["wins"][0].get<int>() + json["wins"][1].get<int>() + json["ties"].get<int>() == 3);
  }
}

TEST_CASE("versus credits a win to the bot, whichever seat it has") {
  const auto wins = [](std::string_view bots) {
    return parse_json(versus(concat("21 ", bots, " --games 40 --seed a --json")).out)
        ->at("wins")
        .get<std::vector<int>>();
  };
  CHECK(wins("--bot Perfect --bot easy")[0] >= 36);
  CHECK(wins("--bot easy --bot perfect")[1] >= 36);
}

TEST_CASE("versus and solve name what they cannot do") {
  CHECK(contains(versus("lottery --bot a --bot b --games 1").err, "has no bots"));
  CHECK(contains(versus("21 --bot easy --games 1").err, "Give --bot twice"));
  CHECK(contains(versus("21 --bot easy --bot wise --games 1").err, "\"wise\""));
  CHECK(contains(versus("21 --bot easy --bot easy --games 0").err, "from 1 to 1,000,000"));
  CHECK(contains(run_chance({"solve", "--game", "war"}).err, "War has no solver"));
  CHECK(contains(run_chance({"solve", "--rules", "loose"}).err, "\"loose\""));
}

}  // namespace
}  // namespace chance::test
