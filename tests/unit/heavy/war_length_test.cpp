// The length of War, against figures from an independent simulation of 400,000 games.
#include <doctest/doctest.h>

#include <cmath>

#include "games/war/war.hpp"
#include "support/playing.hpp"

namespace chance::war {
namespace {

constexpr int games = 8000;

void check_mean_length(int cards_down, double mean, double deviation) {
  SeedStream source = test::fixed_stream("war length");
  double battles = 0;
  for (int game = 0; game < games; ++game) {
    State state;
    state.cards_down = cards_down;
    while (state.phase != Phase::Over) {
      expect_ok(
          War::apply(state, state.phase == Phase::Ready ? Move{} : War::sample(state, source)));
    }
    battles += state.battles;
  }
  CHECK(std::abs(battles / games - mean) < 3 * deviation / std::sqrt(games));
}

TEST_CASE("war lasts 267 battles with three cards down and 449 with one") {
  check_mean_length(3, 267, 218);
  check_mean_length(1, 449, 367);
}

}  // namespace
}  // namespace chance::war
