// `chance simulate`: its three forms of output, its progress and its refusals.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/running.hpp"

namespace chance::test {
namespace {

Outcome simulate(std::string_view arguments) {
  std::vector<std::string> words = {"simulate"};
  for (const std::string_view word : split(arguments)) words.emplace_back(word);
  return run_chance(words);
}

Json simulate_json(std::string_view arguments) {
  return *parse_json(simulate(concat(arguments, " --seed demo --json")).out);
}

double total_count(const Json& json) {
  double total = 0;
  for (const Json& count : json["counts"]) total += count.get<double>();
  return total;
}

TEST_CASE("simulate gives the same numbers for a seed, and says which seed it chose") {
  const Outcome fresh = simulate("roll --games 500 --json");
  const auto seed = parse_json(fresh.out)->at("seed").get<std::string>();
  CHECK(simulate("roll --games 500 --json --seed " + seed).out == fresh.out);
  CHECK(simulate("roll --games 500 --json").out != fresh.out);
  CHECK(fresh.err.empty());
}

TEST_CASE("simulate's JSON counts every trial, and has a mean where outcomes are numbers") {
  const Json roll = simulate_json("roll --games 100");
  CHECK(roll["games"].get<int>() == 100);
  CHECK(total_count(roll) == 100);
  CHECK_FALSE(roll.contains("mean"));
  CHECK(roll["exact"]["Full House"].get<double>() == doctest::Approx(300.0 / 7776));

  for (const char* const game : {"lottery", "war", "war --down 1"}) {
    const Json json = simulate_json(concat(game, " --games 20"));
    const Json& counts = json["counts"];
    double sum = 0;
    for (const auto& [outcome, count] : counts.items()) {
      sum += std::stod(outcome) * count.get<double>();
    }
    CHECK(total_count(json) == 20);
    CHECK(json["mean"].get<double>() == doctest::Approx(sum / 20));
  }

  const std::string deck = simulate("deck --games 200 --shuffle off-by-one --json").out;
  CHECK(
      deck.starts_with(R"({"games": 200, "counts": {"Ace of Clubs at 1": 0, "Ace of Clubs at 2")"));
  CHECK(contains(deck, R"("King of Spades at 52": 0})"));
}

TEST_CASE("simulate prints observed beside exact, and calls an estimate an estimate") {
  const std::string roll = simulate("roll --games 100 --seed demo").out;
  CHECK(roll.starts_with("100 trials of roll with seed demo\n"));
  CHECK(contains(roll, "3.8580%"));
  CHECK(contains(simulate("war --games 1 --seed demo").out, "Estimated mean"));
  CHECK(contains(simulate("deck --games 1000 --seed demo --shuffle off-by-one").out, "biased"));

  const std::string csv = simulate("lottery --games 8 --seed demo --csv").out;
  CHECK(csv.starts_with("measure,outcome,count,out_of,observed,exact\nflip of the first 1,1,"));
  CHECK(contains(csv, "\nmean prize after games,8,"));
}

TEST_CASE("simulate takes any dice, and a pupil's number") {
  const Json two = simulate_json("dice --games 360");
  CHECK(two == simulate_json("dice --games 360 --dice 2W6"));
  CHECK(total_count(two) == 360);
  CHECK(two["exact"]["7"].get<double>() == doctest::Approx(1.0 / 6));
  CHECK(simulate_json("dice --games 9 --dice 4d6kh3")["expected"].get<double>() == 12.2446);
  CHECK(simulate_json("dice --games 9 --dice d4-5")["exact"].contains("-4"));

  const Json pupil = simulate_json("dice --games 360 --pupil 12");
  CHECK(pupil["pupil"].get<int>() == 12);
  CHECK(pupil["counts"] != two["counts"]);
  const std::string coin = simulate("dice --games 10 --dice coin --pupil 3 --seed demo").out;
  CHECK(coin.starts_with("10 trials of d2>=2 for pupil 3 with seed demo\n"));
  CHECK(contains(coin, "\nHeads "));
}

TEST_CASE("simulate shows progress on a terminal, and clears it") {
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  cli::Io io{.in = in, .out = out, .err = err, .err_is_terminal = true};
  CHECK(cli::simulate_command({.game = "roll", .games = "1000", .seed = "demo"}, io));
  CHECK(err.str() == "\r0%: 0 of 1,000\r              \r");
  CHECK(out.str() == simulate("roll --games 1000 --seed demo").out);
}

TEST_CASE("simulate refuses what it cannot run, and names the cause") {
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"roll --games 0", "1,000,000,000"},
           {"roll --games -5", "1,000,000,000"},
           {"roll --games 1000000001", "1,000,000,000"},
           {"roll --games 2.5", "2.5"},
           {"roll --games 123456789012345678901234567890", "--games"},
           {"roll --games 1 --seed a/b", "seed"},
           {"dice --games 1 --dice 101d6", "--dice"},
           {"roll --games 1 --dice 2d6", "only for dice"},
           {"dice --games 1 --pupil 201", "from 1 to 200"},
           {"war --games 1 --pupil 1", "coins and dice"},
           {"word --games 1", "has no experiment"},
           {"21 --games 1", "has no experiment"},
           {"poker --games 1", "roll, deck, lottery, war, yahtzee"},
           {"deck --games 1 --shuffle riffle", "fisher-yates, off-by-one, any-card"},
           {"yahtzee --games 1 --rules mine", "forced, free"},
           {"roll --games 1 --shuffle any-card", "only for deck"}}) {
    CAPTURE(arguments);
    const Outcome outcome = simulate(arguments);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(contains(outcome.err, cause));
  }
  CHECK(simulate("roll").status == 2);
  CHECK(simulate("roll --games 1 --json --csv").status == 2);
}

}  // namespace
}  // namespace chance::test
