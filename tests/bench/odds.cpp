// Trials a second in each experiment, on one thread. Built natively, where clock() is processor
// time, and as wasm, where it is elapsed time.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "games/registry.hpp"
#include "support/trials.hpp"

int main() {
  using namespace chance;
  constexpr int runs = 3;  // the best is the one least disturbed
  constexpr int batches_in_longest_run = 20;

  jobs::Shared shared;
  for (const odds::Experiment* experiment : all_experiments()) {
    const odds::Plan plan = odds::Plan::usual(experiment->design, *Seed::parse("bench"));
    test::run_trials({plan, 0, 1}, shared);  // so that a solve is not counted
    double best = 0;
    for (int run = 0; run < runs; ++run) {
      const std::clock_t start = std::clock();
      odds::Batch batch{plan, 0, experiment->longest_run / batches_in_longest_run};
      for (; std::clock() - start < CLOCKS_PER_SEC / 2; batch.first += batch.count) {
        test::run_trials(batch, shared);
      }
      const auto done = static_cast<double>(batch.first);
      best = std::max(best, done * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start));
    }
    std::printf("%s: %.0f trials a second\n", std::string(plan.design->id).c_str(), best);
  }
}
