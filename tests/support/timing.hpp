// Processor time, for the benchmarks.
#pragma once

#include <algorithm>
#include <cmath>
#include <ctime>

namespace chance::test {

// The least of several runs, which is the one least disturbed. `work` returns some of its result,
// so that it cannot be optimised away.
template <class Work>
double seconds_for(int runs, int repeats, const Work& work) {
  double least = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    for (int repeat = 0; repeat < repeats; ++repeat) {
      [[maybe_unused]] const volatile double result = work();
    }
    least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return least / repeats;
}

}  // namespace chance::test
