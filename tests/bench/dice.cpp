// The time and memory of exact odds, on one thread, and a search for the slowest expression.
// Natively clock() is processor time.
//
//   dice [TRIES]
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "base/text.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"
#include "support/peak_memory.hpp"
#include "support/random_dice.hpp"

namespace {

using namespace chance;

// The least of some runs, which is the one least disturbed.
double milliseconds(const dice::Expression& expression, int runs) {
  double least = 1e9;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    exact_odds(expression).outcomes();
    least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return least;
}

// All the dice that are allowed, mostly large ones, in up to 20 terms.
dice::Expression large_expression(ByteSource& source) {
  dice::Expression expression;
  const int terms = 1 + source.below(source.below(2) == 0 ? 3 : 20);
  for (int left = dice::most_dice, term = terms; term > 0; --term) {
    const int count =
        term == 1 ? left : 1 + source.below(std::min(left - term + 1, 2 * left / term));
    const int sides = dice::most_sides - (source.below(4) == 0 ? source.below(99) : 0);
    expression.terms.push_back(test::random_term(source, count, sides));
    left -= count;
  }
  return expression;
}

dice::Expression with_one_term_changed(dice::Expression expression, ByteSource& source) {
  dice::Term& term = expression.terms[source.below(static_cast<int>(expression.terms.size()))];
  term = test::random_term(source, term.count, dice::most_sides - source.below(2));
  return expression;
}

}  // namespace

int main(int argc, char** argv) {
  const int tries = parse_between(argc > 1 ? argv[1] : "", 1, 100'000).value_or(200);
  const double before = test::peak_megabytes();
  dice::Expression slowest;
  double longest = 0;
  const auto consider = [&](const dice::Expression& expression, int runs) {
    const double time = milliseconds(expression, runs);
    if (time > longest && milliseconds(expression, 3) > longest) {
      slowest = expression;
      longest = time;
    }
    return time;
  };

  for (const char* text :
       {"100d100", "100d20kh50", "100d100kh50", "100d100kh99", "100d100!", "50d100!-50d100!",
        "50d100kh49-50d100kl49", "80d100kh79+10d100!-10d100!"}) {
    std::printf("%s: %.1f ms\n", text, consider(*dice::parse(text), 3));
  }
  SeedStream source(*Seed::parse("bench"), "dice");
  for (int tried = 0; tried < tries; ++tried) {
    consider(
        4 * tried < 3 * tries ? large_expression(source) : with_one_term_changed(slowest, source),
        1);
  }
  std::printf("The slowest of these and %d more: %s, %.1f ms\n", tries, slowest.text().c_str(),
              milliseconds(slowest, 3));
  std::printf("Rise in peak memory: %.1f MB\n", test::peak_megabytes() - before);
}
