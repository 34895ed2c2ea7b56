// Playing to win: its accuracy, its processor time and memory, and how the Champion fares.
//
//   winning                          all of it, for Yahtzee
//   winning duels RULES SEEDS        only the Champion against the Expert
//   winning endgames RULES           only the endgames
//   winning requests RULES           the jobs of a few games, for winning.mjs
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/yahtzee/winning/endgame.hpp"
#include "support/duels.hpp"
#include "support/peak_memory.hpp"
#include "support/plain_solver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

constexpr int usual_seeds = 1200;

// The least of several runs, which is the one least disturbed.
template <class Work>
double milliseconds_for(int runs, const Work& work) {
  double least = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    work();
    least = std::min(least, static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
  }
  return least;
}

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  int count() const { return count_; }
  double percent() const { return 100 * sum_ / count_; }
  double error() const { return 100 * std::sqrt(squares_ - sum_ * sum_ / count_) / count_; }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Slowest {
  Contest contest;
  double milliseconds = 0;
  int exact = 0;  // of the random ones
};

// Draws `count` endgames, then as many that each differ from the slowest so far in one part.
Slowest find_slowest(RuleSet rules, int boxes, int count, ByteSource& source) {
  Slowest slowest;
  for (int tried = 0; tried < 2 * count; ++tried) {
    Contest contest = test::random_contest(rules, boxes, source);
    if (tried >= count && tried % 3 != 0) contest.mover = slowest.contest.mover;
    if (tried >= count && tried % 3 != 1) contest.rival = slowest.contest.rival;
    if (tried >= count && tried % 3 != 2) contest.lead = slowest.contest.lead;
    bool exact = false;
    const auto solve_it = [&] { exact = solve_endgame(contest).has_value(); };
    double time = milliseconds_for(1, solve_it);
    if (time > slowest.milliseconds) time = milliseconds_for(3, solve_it);
    if (time > slowest.milliseconds) slowest = {contest, time, slowest.exact};
    if (exact && tried < count) ++slowest.exact;
  }
  return slowest;
}

void compare_with_plain_search(const Strategy& strategy, ByteSource& source) {
  constexpr int endgames = 30;
  const RuleSet rules = strategy.rules();
  double worst = 0;
  for (int endgame = 0; endgame < endgames; ++endgame) {
    const Contest contest = test::random_contest(rules, always_exact_boxes, source);
    const Dice dice = roll_dice(source);
    const int rolls_left = source.below(rolls_per_turn);
    auto plain = test::PlainSolver(rules).move_chances(contest, dice, rolls_left);
    const WinPlan plan(contest, {true, *solve_endgame(contest)});
    for (const RankedMove& ranked : plan.rank(strategy, dice, rolls_left)) {
      worst = std::max(worst, std::abs(ranked.win->chance - plain[Yahtzee::format(ranked.move)]));
    }
  }
  std::printf("Largest error against the plain search, in %d endgames: %.1e\n", endgames, worst);
}

// Each seed is played twice, with the seats swapped. Two Experts would win exactly half of each
// such pair, so this is also the comparison with the Expert on the same dice.
void play_duels(RuleSet rules, int seeds) {
  const Strategy& strategy = test::best_strategy(rules);
  const double memory_before = test::peak_megabytes();
  Estimator estimator(strategy);
  const Standing opening = Standing::opening(rules);
  std::printf("The first estimate of a game: %.0f ms\n",
              milliseconds_for(1, [&] { estimator.chances({rules, opening, opening}); }));

  struct Tenth {
    Mean predicted, won, less_luck;
  };
  std::array<Tenth, 10> tenths;
  Mean won;
  Mean less_luck;
  for (int pair = 1; pair <= seeds; ++pair) {
    test::Outcome both;
    for (const int seat : {0, 1}) {
      const test::Duel duel =
          test::play_duel(strategy, estimator, Seed::parse("bench")->numbered(pair), seat);
      both = {both.result + duel.champion.result / 2, both.luck + duel.champion.luck / 2};
      for (const auto& [chance, outcome] : duel.predictions) {
        Tenth& tenth = tenths[static_cast<std::size_t>(std::min(9.0, chance * 10))];
        tenth.predicted.add(chance);
        tenth.won.add(outcome.result);
        tenth.less_luck.add(outcome.result - outcome.luck);
      }
    }
    won.add(both.result);
    less_luck.add(both.result - both.luck);
  }
  std::printf("Champion against Expert, %d games: %.2f%% ± %.2f won; less luck, %.2f%% ± %.2f\n",
              2 * won.count(), won.percent(), won.error(), less_luck.percent(), less_luck.error());
  std::printf("Estimate   Turns  Predicted    Won  Less luck\n");
  for (int from = 0; const Tenth& tenth : tenths) {
    std::printf("%2d-%3d%% %8d %10.1f %6.1f %10.1f\n", from, from + 10, tenth.won.count(),
                tenth.predicted.percent(), tenth.won.percent(), tenth.less_luck.percent());
    from += 10;
  }
  std::printf("Added memory, at its peak: %.1f MB\n", test::peak_megabytes() - memory_before);
}

void measure_endgames(RuleSet rules) {
  constexpr int drawn = 100;
  SeedStream source(*Seed::parse("bench"), "endgames");
  const Slowest four = find_slowest(rules, most_exact_boxes, drawn, source);
  std::printf(
      "Four boxes: %d of %d random endgames are exact; the slowest found takes %.0f ms (%s)\n",
      four.exact, drawn, four.milliseconds, win_request(four.contest).c_str());
  const Slowest three = find_slowest(rules, always_exact_boxes, 5 * drawn, source);
  const test::PlainSolver plain(rules);
  const double plain_time = milliseconds_for(1, [&] { plain.chance(three.contest); });
  std::printf(
      "Three boxes: the slowest found takes %.1f ms, %.3f of the plain search's time (%s)\n",
      three.milliseconds, three.milliseconds / plain_time, win_request(three.contest).c_str());
  compare_with_plain_search(test::best_strategy(rules), source);
}

// A game to a line.
void print_requests(RuleSet rules) {
  constexpr int games = 10;
  const Strategy& strategy = test::best_strategy(rules);
  Estimator estimator(strategy);
  for (int game = 1; game <= games; ++game) {
    const Seed seed = Seed::parse("bench")->numbered(game);
    std::vector<std::string> requests;
    for (const Contest& contest : test::play_duel(strategy, estimator, seed, game % 2).contests) {
      requests.push_back(win_request(contest));
    }
    std::printf("%s\n", join(requests, ",").c_str());
  }
}

// False if the arguments make no sense.
bool measure(std::span<char*> arguments) {
  if (arguments.empty()) {
    play_duels(RuleSet::Forced, usual_seeds);
    measure_endgames(RuleSet::Forced);
    return true;
  }
  const std::string_view part = arguments.front();
  if (arguments.size() != (part == "duels" ? 3U : 2U)) return false;
  const Result<RuleSet> rules = parse_rule_set(arguments[1]);
  if (!rules) return false;
  if (part == "endgames") measure_endgames(*rules);
  if (part == "requests") print_requests(*rules);
  if (part != "duels") return part == "endgames" || part == "requests";
  const auto seeds = parse_between(arguments[2], 1, 1'000'000);
  if (seeds) play_duels(*rules, *seeds);
  return seeds.has_value();
}

}  // namespace
}  // namespace chance::yahtzee

int main(int argc, char** argv) {
  if (chance::yahtzee::measure({argv + 1, argv + argc})) return 0;
  std::fprintf(stderr, "Usage: winning [duels RULES SEEDS | endgames RULES | requests RULES]\n");
  return 2;
}
