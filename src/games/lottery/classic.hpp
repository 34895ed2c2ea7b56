// The classic St. Petersburg game. Nobody calls a number: the coin is flipped until it shows 1, and
// if that is flip n the prize is 2 to the n.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace chance::lottery {

// A game that goes past this is counted at it: less than once in a billion games.
inline constexpr int most_classic_flips = 56;

// Plays one game by the lottery's own rules, and returns its flips.
int play_classic(ByteSource& source);

constexpr std::int64_t classic_prize(int flips) { return std::int64_t{1} << flips; }

// Someone who buys tickets at one price for as long as they can.
struct Gambler {
  std::int64_t price;
  std::vector<std::int64_t> funds;  // at the start, and after each game
  int last_flips = 0;
  int most_flips = 0;

  std::int64_t games() const { return std::ssize(funds) - 1; }
  bool broke() const { return funds.back() < price; }
  void play(ByteSource& source);
};

}  // namespace chance::lottery
