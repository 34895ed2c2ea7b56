// Trials a second in each experiment, on one thread. Built natively, where clock() is processor
// time, and as wasm, where it is elapsed time.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "odds/simulation.hpp"

int main() {
  using namespace chance;
  using odds::Experiment;
  constexpr int runs = 3;  // the best is the one least disturbed

  jobs::TableCache tables;
  for (const auto& [experiment, trials] :
       {std::pair{Experiment::Roll, 5'000'000}, std::pair{Experiment::Deck, 500'000},
        std::pair{Experiment::Lottery, 5'000'000}, std::pair{Experiment::War, 10'000},
        std::pair{Experiment::Yahtzee, 5'000}}) {
    const odds::Plan plan = odds::Plan::usual(experiment, *Seed::parse("bench"));
    odds::simulate(plan, 1, tables);  // so that Yahtzee's solve is not counted
    double best = 0;
    for (int run = 0; run < runs; ++run) {
      const std::clock_t start = std::clock();
      const auto done = static_cast<double>(odds::simulate(plan, trials, tables).trials);
      best = std::max(best, done * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start));
    }
    std::printf("%s: %.0f trials a second\n", std::string(odds::id_of(experiment)).c_str(), best);
  }
}
