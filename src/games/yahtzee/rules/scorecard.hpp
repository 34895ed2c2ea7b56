// One player's scorecard.
#pragma once

#include "games/yahtzee/rules/scoring.hpp"

namespace chance::yahtzee {

class Scorecard {
 public:
  explicit Scorecard(RuleSet rules) : rules_(rules), standing_(Standing::opening(rules)) {}

  const Variant& variant() const { return variant_of(rules_); }
  const Standing& standing() const { return standing_; }

  // What a box holds; nothing while it is open.
  std::optional<int> points(Box box) const {
    if (standing_.open.contains(box)) return std::nullopt;
    return points_[index_of(box)];
  }

  int upper_total() const { return standing_.upper; }
  int upper_bonus() const { return upper_total() >= upper_target ? variant().upper_bonus : 0; }
  int yahtzee_bonus() const { return yahtzee_bonus_; }
  int total() const { return total_; }

  // Whether the upper bonus is earned, or still can be.
  bool upper_bonus_in_reach() const {
    return upper_total() + most_upper_to_come(standing_.open) >= upper_target;
  }

  // Writes what preview() gave for an open box.
  void fill(Box box, const Award& award) {
    assert(standing_.open.contains(box));
    standing_ = standing_.after(box, award.points);
    points_[index_of(box)] = static_cast<std::uint8_t>(award.points);
    yahtzee_bonus_ += award.yahtzee_bonus;
    total_ += award.total();
  }

  bool operator==(const Scorecard&) const = default;

 private:
  RuleSet rules_;
  Standing standing_;
  std::array<std::uint8_t, known_box_count> points_{};
  int yahtzee_bonus_ = 0;
  int total_ = 0;
};

}  // namespace chance::yahtzee
