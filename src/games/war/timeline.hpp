// The course of a game of War. The rules keep only the latest battle, so this replays the record.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/war/war.hpp"

namespace chance::war {

class Timeline {
 public:
  // Catches up with the legal moves of one game. It replays only new ones, unless some were undone.
  void follow(const Setup& setup, std::span<const std::string> moves);

  // What a player held after the deal, and then after each battle.
  const std::vector<double>& held(int seat) const { return held_[static_cast<std::size_t>(seat)]; }
  int wars() const { return wars_; }
  // The game as it stood when the latest battle began.
  const State& before_battle() const { return before_battle_; }

 private:
  void apply(const Move& move);

  State state_;
  State before_battle_;
  std::size_t moves_ = 0;
  int wars_ = 0;
  std::array<std::vector<double>, duel::seats> held_;
};

}  // namespace chance::war
