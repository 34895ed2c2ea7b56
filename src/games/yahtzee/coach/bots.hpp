// The bots, and whole games of perfect play.
//
//   beginner   collects the face it has most of, and takes the most points it sees
//   casual     knows the game, and has the habits that people have: see casual_bot.hpp
//   skilled    plays each turn exactly, but values the rest of the game by rules of thumb
//   expert     plays for the highest expected final score, and needs the solved strategy
//   champion   plays to win against one rival, by winning/; otherwise as the expert
#pragma once

#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

constexpr bool needs_strategy(std::string_view level) {
  return level == expert_level || level == champion_level;
}

// A bot's move on a Player turn, for points. Nothing if it needs the strategy, and that is null.
std::optional<Move> bot_move(const State& state, std::string_view level, const Strategy* strategy);

// One player's whole game of perfect play, through the real rules.
Scorecard play_perfectly(const Strategy& strategy, ByteSource& source);

// The same, with the dice that a seed holds for one seat.
Scorecard play_perfectly(const Strategy& strategy, const Seed& seed, int seat);

}  // namespace chance::yahtzee
