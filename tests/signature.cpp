// Prints a digest of everything that seeds decide. `./run test wasm` builds this natively and as
// wasm, and the two must print the same.
#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/text.hpp"
#include "games/farkle/solver/solve_job.hpp"
#include "games/job_registry.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "jobs/runner.hpp"

namespace chance {
namespace {

constexpr int seeds_per_game = 20;
constexpr int trials = 1000;
constexpr std::size_t most_moves = 300;  // The table's games never end.

[[noreturn]] void fail(const std::string& reason) {
  std::fprintf(stderr, "%s\n", reason.c_str());
  std::exit(EXIT_FAILURE);
}

template <class T>
T must(Result<T> result) {
  if (!result) fail(result.error().message);
  return std::move(*result);
}

// A game in which the players, too, choose by the seed.
std::string playthrough(const Rules& rules, const Seed& seed) {
  Record record{.game = std::string(rules.info.id), .seed = seed};
  for (int seat = 0; seat < rules.info.least_players; ++seat) record.players.push_back({"Player"});
  Match match = must(Match::open(rules, record));

  SeedStream choices(seed, "choices");
  while (!match.finished() && match.record().moves.size() < most_moves) {
    const std::vector<std::string> moves = match.position().legal_moves();
    const Status played =
        moves.empty() ? match.play_chance() : match.play(moves[choices.next_byte() % moves.size()]);
    if (!played) fail(played.error().message);
  }

  std::string text;
  for (const std::string& move : match.record().moves) text += concat(move, "\n");
  for (const int score : match.position().scores()) text += concat(score, "\n");
  return text;
}

std::string answer_to(jobs::Runner& runner, const std::string& request) {
  runner.start(1, request);
  while (runner.step()) {
  }
  const jobs::Report report = runner.take_reports().back().report;
  if (report.kind != jobs::Report::Kind::Finished) fail(report.bytes);
  return report.bytes;
}

void print_digest(const std::string& name, const std::string& bytes) {
  std::printf("%s: %zu bytes, %s\n", name.c_str(), bytes.size(), to_hex(sha256(bytes)).c_str());
}

void print_signature() {
  const Seed seed = must(Seed::parse("signature"));
  for (const Rules* rules : all_games()) {
    std::string games;
    for (int game = 1; game <= seeds_per_game; ++game) {
      games += playthrough(*rules, seed.numbered(game));
    }
    print_digest(std::string(rules->info.id), games);
  }

  jobs::Runner runner(all_job_kinds());
  const auto print_job = [&](const std::string& request) {
    print_digest(request, answer_to(runner, request));
  };
  print_job(yahtzee::solve_request(yahtzee::RuleSet::Forced));
  farkle::HouseRules house_rules = farkle::standard_rules;
  house_rules[farkle::Rule::Target] = 3000;
  print_job(farkle::solved_game(house_rules).name);
  for (const odds::Experiment* experiment : all_experiments()) {
    print_job(odds::Batch{odds::Plan::usual(experiment->design, seed), 0, trials}.request());
  }
  for (const odds::Experiment* experiment : all_experiments()) {
    if (experiment->page_variant.empty()) continue;
    const auto plan = must(odds::Plan::make(experiment->design, seed, experiment->page_variant));
    print_job(odds::Batch{plan, 0, trials}.request());
  }
}

}  // namespace
}  // namespace chance

int main() { chance::print_signature(); }
