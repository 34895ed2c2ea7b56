// Any bytes as dice. What is accepted must keep the limits, and its odds must hold its throws.
#include <cmath>
#include <numeric>

#include "fuzzing.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"
#include "games/dice/throw.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  const std::string input(data, data + size);
  const auto reading = dice::read(input);
  if (const auto* const mistake = std::get_if<dice::Mistake>(&reading)) {
    fuzz::promise(mistake->start <= mistake->end && mistake->end <= size,
                  "a mistake is in the text");
    fuzz::check_refusal(dice::parse(input).error());
    return 0;
  }
  const auto& expression = std::get<dice::Expression>(reading);
  const auto again = dice::parse(expression.text());
  fuzz::promise(again && *again == expression, "an expression survives its text");
  fuzz::promise(expression.count() <= dice::most_dice, "there are not too many dice");

  SeedStream source(*Seed::parse("fuzz"), "roll:1");
  const int total = throw_dice(expression, source).total;
  int faces = 0;
  for (const dice::Term& term : expression.terms) faces += term.count * term.sides;
  if (faces > 100) return 0;  // The odds would take the time that the parser should have.
  const dice::Distribution odds = exact_odds(expression);
  fuzz::promise(odds.chance(total) > 0, "a total that was thrown can come");
  fuzz::promise(
      std::abs(std::accumulate(odds.chances.begin(), odds.chances.end(), 0.0) - 1) < 1e-12,
      "the chances add up to 1");
  return 0;
}
