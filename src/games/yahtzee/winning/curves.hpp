// One card, played alone. Its curve gives, for every target, the chance of scoring that much more
// when playing for just that: the turn's induction again, with a target in each lane. So a curve
// has the long tail of the Yahtzee bonuses, and knows that a player who needs much gambles, and one
// who needs little plays safe.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "games/lanes.hpp"
#include "games/yahtzee/rules/scoring.hpp"

namespace chance::yahtzee {

// Only every so many targets are worked out. Those in between are interpolated, which blurs a curve
// a little at every turn.
class Curve {
 public:
  // `samples` are the chances at 0, `spacing`, twice that and so on, for as long as there is any.
  Curve(int spacing, std::span<const float> samples);

  int spacing() const { return spacing_; }
  // The first target that is out of reach.
  int limit() const { return spacing_ * size_; }

  // Reaching the target exactly counts a half.
  float chance(int target) const;
  // For sixteen targets, `spacing` apart.
  LaneValues chances(int first_target) const;

 private:
  template <std::size_t Count>
  std::array<float, Count> read(int first_target) const;

  int spacing_;
  int size_;
  std::vector<float> padded_;  // between 1s and 0s, so that reading needs no test at each lane
};

// Works out curves, and keeps them. What is kept saves time, and changes no answer.
class Curves {
 public:
  Curves(RuleSet rules, int spacing) : rules_(rules), spacing_(spacing) {}

  // Stays valid until forget_beyond() is called.
  const Curve& of(const Standing& standing);

  // Starts afresh if more than so many are kept.
  void forget_beyond(std::size_t count) {
    if (known_.size() > count) known_.clear();
  }

 private:
  Curve work_out(const Standing& standing);

  RuleSet rules_;
  int spacing_;
  std::unordered_map<std::uint32_t, Curve> known_;
};

}  // namespace chance::yahtzee
