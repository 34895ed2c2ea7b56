// Farkle's solver and coach, by processor time. Built natively and as wasm.
#include <algorithm>
#include <cstdio>

#include "games/farkle/coach/advice.hpp"
#include "games/farkle/solver/solver.hpp"
#include "games/farkle/turn/strategy.hpp"
#include "support/plain_farkle.hpp"
#include "support/timing.hpp"

namespace chance::farkle {
namespace {

using test::seconds_for;

std::string solved(const HouseRules& rules, SolverPath path = solver_paths().back()) {
  Solver solver(rules, path);
  while (!solver.finished()) solver.step();
  return solver.answer();
}

// The slowest of some turns' first hints. Later ones of a turn reuse its table.
double seconds_for_hint(const HouseRules& rules, Resources& resources) {
  double slowest = 0;
  for (const int rival : {0, rules.target() / 2, rules.target() - point_step}) {
    Situation now{rules, 0, {rival}, 0, all_dice, {1, 1, 5, 5, 5, 2}};
    slowest = std::max(slowest, seconds_for(3, 4, [&] {
                         now.own = point_step - now.own;
                         return static_cast<double>(explain(*advise(now, resources)).size());
                       }));
  }
  return slowest;
}

void time_rules(const char* name, const HouseRules& rules, int runs) {
  std::string bytes;
  const double seconds =
      seconds_for(runs, 1, [&] { return static_cast<double>((bytes = solved(rules)).size()); });
  Resources resources([&](const Resource& /*resource*/, const Resources::Listener& hear) {
    hear({jobs::Report::Kind::Finished, 1, bytes});
  });
  const double reading =
      seconds_for(3, 1, [&] { return Strategy::from_bytes(rules, bytes)->at_start(0, 0); });
  std::printf("%s: solved in %.3f s; keeps %zu bytes, read in %.2f ms; a hint takes %.2f ms\n",
              name, seconds, bytes.size(), 1000 * reading,
              1000 * seconds_for_hint(rules, resources));
}

// The highest target, and scores so high and so unlike that turns are long and rolls of many kinds.
HouseRules heaviest_rules() {
  HouseRules rules = standard_rules;
  for (int less = 0; const RuleInfo& rule : combinations)
    rules[rule.rule] = rule.most - point_step * less++;
  rules[Rule::Target] = info_of(Rule::Target).most;
  return rules;
}

// The plain solver would take minutes over a whole game.
void time_plain_solver() {
  HouseRules rules = standard_rules;
  rules[Rule::Target] = 2000;
  const double plain = seconds_for(1, 1, [&] {
    test::PlainFarkle solver(rules, 13'000);
    solver.solve();
    return solver.at_start(0, 0);
  });
  std::printf("To 2,000, plain solver: %.3f s\n", plain);
  constexpr std::array path_names = {"portable", "128-bit vectors", "AVX2"};
  for (const SolverPath path : solver_paths()) {
    const double tuned =
        seconds_for(3, 1, [&] { return static_cast<double>(solved(rules, path).size()); });
    std::printf("To 2,000, %s: %.4f s, %.4f of the plain solver's time\n",
                path_names[static_cast<std::size_t>(path)], tuned, tuned / plain);
  }
}

}  // namespace
}  // namespace chance::farkle

int main() {
  using namespace chance::farkle;
  time_rules("standard", standard_rules, 3);
  time_rules("simple", simple_rules, 3);
  time_rules("heaviest", heaviest_rules(), 1);
  time_plain_solver();
}
