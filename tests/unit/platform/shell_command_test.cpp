// The commands of Check the dice and of docs/fairness.md, run in a real shell.
#include <doctest/doctest.h>

#include <array>
#include <cstdio>

#include "base/text.hpp"
#include "games/dice/notation.hpp"
#include "games/registry.hpp"
#include "games/roll/draws.hpp"
#include "play/fairness.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

std::string output_of(const std::string& command) {
  // Older macOS has the same tool under another name, as docs/fairness.md says.
  const std::string script =
      "command -v sha256sum >/dev/null || sha256sum() { shasum -a 256; }\n" + command;
  // NOLINTNEXTLINE(bugprone-command-processor): what a shell makes of the command is the test
  std::FILE* const shell = popen(script.c_str(), "r");
  REQUIRE(shell != nullptr);
  std::array<char, 1024> output{};
  const std::size_t size = std::fread(output.data(), 1, output.size(), shell);
  CHECK(pclose(shell) == 0);
  return std::string(trim({output.data(), size}));
}

std::vector<Draw> draws_of(const Match& match) {
  return check_draws(match, entry_of(match.rules()));
}

TEST_CASE("The shell recomputes every kind of outcome") {
  for (const Rules* game : all_games()) {
    if (game->info.only_keeps_score) continue;
    for (const char* seed : {"demo", "-n", "9.b_C"}) {
      const Match match = test::random_match(game->info.id, seed, 8);
      const std::vector<Draw> draws = draws_of(match);
      CHECK_FALSE(draws.empty());
      for (const Draw& draw : draws) {
        CHECK(output_of(recompute_command(*Seed::parse(seed), draw)) == draw.outcome);
      }
    }
  }
}

TEST_CASE("The shell recomputes a shuffle of the cards won in War") {
  const std::vector<Draw> draws = draws_of(test::random_match("war", "demo", 60));
  REQUIRE(draws.size() >= 3);
  CHECK(draws[0].luck.name == "The deal");
  CHECK(draws[1].luck.name.ends_with(", shuffle 1 of won cards"));
  for (const Draw& draw : draws) {
    CHECK(output_of(recompute_command(*Seed::parse("demo"), draw)) == draw.outcome);
  }
}

Draw table_roll(std::string_view text, int number, const dice::Held& held = {}) {
  const Seed seed = *Seed::parse("demo");
  const dice::Expression set = *dice::parse(text);
  SeedStream stream(seed, concat("roll:", number));
  return roll::check_roll(seed, number, set, held, throw_dice(set, stream, held));
}

TEST_CASE("The shell recomputes any dice at the table") {
  for (const Draw& draw : {table_roll("d20", 1), table_roll("2d4!+d86-3d2!+1", 2, {0, 7}),
                           table_roll("40d2!+20d86", 3)}) {
    CHECK(output_of(recompute_command(*Seed::parse("demo"), draw)) == draw.outcome);
  }
}

TEST_CASE("The shell skips the bytes that would favour low faces") {
  for (int number = 0;; ++number) {
    const Seed seed = *Seed::parse(concat(number));
    if (SeedStream(seed, "yahtzee:1:1:1").next_byte() < 252) continue;
    const Draw draw = draws_of(test::random_match("yahtzee", seed.text(), 1)).front();
    CHECK(output_of(recompute_command(seed, draw)) == draw.outcome);
    break;
  }
}

TEST_CASE(
    "The commands in docs/fairness.md print what it says, and the roll's is the product's own") {
  const std::string page = test::file_text("docs/fairness.md");
  const std::vector<std::string_view> lines = split(page, "\n");
  std::vector<std::string> commands;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (!lines[i].starts_with("$ ")) continue;
    commands.emplace_back(lines[i].substr(2));
    CHECK(output_of(commands.back()) == lines[i + 1]);
  }
  const Seed seed = *Seed::parse("demo");
  const Draw first_roll = draws_of(test::random_match("yahtzee", "demo", 1)).front();
  CHECK(commands == std::vector<std::string>{"printf %s demo | sha256sum",
                                             recompute_command(seed, first_roll),
                                             recompute_command(seed, table_roll("5d6!+d20", 2))});
  CHECK(page.find(seed.fingerprint()) != std::string::npos);
}

}  // namespace
}  // namespace chance::app
