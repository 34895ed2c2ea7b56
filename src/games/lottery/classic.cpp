#include "games/lottery/classic.hpp"

#include <algorithm>

#include "games/lottery/lottery.hpp"

namespace chance::lottery {

int play_classic(ByteSource& source) {
  State state = {.called = most_classic_flips};
  while (!state.finished()) expect_ok(Lottery::apply(state, Lottery::sample(state, source)));
  return state.flips;
}

void Gambler::play(ByteSource& source) {
  last_flips = play_classic(source);
  most_flips = std::max(most_flips, last_flips);
  funds.push_back(funds.back() - price + classic_prize(last_flips));
}

}  // namespace chance::lottery
