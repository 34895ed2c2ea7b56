// A solved game for two: the chance of winning at the start of a turn, for each pair of scores
// below the target. Any position within a turn follows from those. Scores are in steps of 50.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/farkle/turn/last_round.hpp"

namespace chance::farkle {

// Each chance gets as many bits as fit in this: 32 up to a target of 11,150, and 17 at the highest.
inline constexpr std::size_t most_strategy_bytes = 200'000;

// `wins` is indexed by own score times the target, plus the rival's. The bytes are for passing
// between a worker and the page, and are not a file format.
std::string pack_strategy(std::span<const double> wins);

// Copies share one table.
class Strategy {
 public:
  static Result<Strategy> from_bytes(const HouseRules& rules, std::string_view bytes);

  // For the player who is about to roll, when both play perfectly.
  double at_start(int own, int rival) const;
  const LastRound& last_round() const { return solved_->last_round; }

 private:
  struct Solved {
    int target;
    std::string bytes;
    LastRound last_round;
  };

  explicit Strategy(Solved solved) : solved_(std::make_shared<const Solved>(std::move(solved))) {}

  std::shared_ptr<const Solved> solved_;
};

}  // namespace chance::farkle
