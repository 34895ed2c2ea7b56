// The solved game: for every standing between turns, the points that perfect play still expects.
#pragma once

#include <span>
#include <vector>

#include "games/yahtzee/rules/scoring.hpp"

namespace chance::yahtzee {

// A view of what the rest of a game is worth. More upper points must never make it worth less.
class Outlook {
 public:
  virtual ~Outlook() = default;

  // The points to come from the start of a turn, not counting an upper bonus already earned.
  virtual double to_come(const Standing& standing) const = 0;
};

class Table final : public Outlook {
 public:
  // A row holds one set of open boxes, by upper total; all totals from 63 up share the last place.
  static constexpr std::size_t row_size = upper_target + 1;
  // Half of the sets have the Yahtzee box filled, and those have a second row for when it holds 50.
  static constexpr std::size_t row_count = BoxSet::set_count + BoxSet::set_count / 2;

  // All zeros, for the solver to fill.
  explicit Table(RuleSet rules) : rules_(rules), values_(row_count * row_size) {}

  // For passing a table between a worker and the page; not a file format.
  static Result<Table> from_bytes(RuleSet rules, std::string_view bytes);
  std::string to_bytes() const;

  RuleSet rules() const { return rules_; }

  // For a standing that check_standing() accepts.
  double to_come(const Standing& standing) const override {
    const int upper = standing.upper < upper_target ? standing.upper : upper_target;
    return row(standing.open, standing.yahtzee_scored)[upper];
  }

  double expected_score() const { return to_come({}); }

  const float* row(BoxSet open, bool scored) const { return &values_[row_start(open, scored)]; }
  float* row(BoxSet open, bool scored) { return &values_[row_start(open, scored)]; }

 private:
  static std::size_t row_start(BoxSet open, bool yahtzee_scored) {
    constexpr unsigned before = BoxSet::of(Box::Yahtzee).bits() - 1;
    const unsigned other_boxes = (open.bits() & before) | (open.bits() >> 1 & ~before);
    return row_size * (yahtzee_scored ? BoxSet::set_count + other_boxes : open.bits());
  }

  RuleSet rules_;
  std::vector<float> values_;
};

}  // namespace chance::yahtzee
