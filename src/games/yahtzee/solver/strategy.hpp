// The solved game: for every standing between turns, the points that perfect play still expects.
#pragma once

#include <span>
#include <vector>

#include "games/yahtzee/rules/scoring.hpp"

namespace chance::yahtzee {

// A view of what the rest of a game is worth. More upper points must never make it worth less.
class Valuation {
 public:
  virtual ~Valuation() = default;

  // The points to come from the start of a turn, not counting an upper bonus already earned.
  virtual double to_come(const Standing& standing) const = 0;
};

class Strategy final : public Valuation {
 public:
  // A row holds one set of open boxes, by upper total; all totals from 63 up share the last place.
  static constexpr std::size_t row_size = upper_target + 1;

  // All zeros, for the solver to fill.
  explicit Strategy(RuleSet rules);

  // For passing a strategy between a worker and the page; not a file format.
  static Result<Strategy> from_bytes(RuleSet rules, std::string_view bytes);
  std::string to_bytes() const;

  RuleSet rules() const { return rules_; }

  // For a standing that check_standing() accepts.
  double to_come(const Standing& standing) const override {
    const int upper = standing.upper < upper_target ? standing.upper : upper_target;
    return row(standing.open, standing.yahtzee_scored)[upper];
  }

  double expected_score() const { return to_come(Standing::opening(rules_)); }

  const float* row(BoxSet open, bool scored) const { return &values_[row_start(open, scored)]; }
  float* row(BoxSet open, bool scored) { return &values_[row_start(open, scored)]; }

 private:
  std::size_t row_start(BoxSet open, bool yahtzee_scored) const {
    const std::size_t first = first_rows_[open.bits() >> face_count][yahtzee_scored ? 1 : 0];
    return row_size * (first + (open & upper_boxes).bits());
  }

  RuleSet rules_;
  // By the open lower boxes: the first of their 64 rows, one for each set of open upper boxes. With
  // the Yahtzee box filled there are 64 more, for when it holds 50.
  std::vector<std::array<std::uint32_t, 2>> first_rows_;
  std::vector<float> values_;
};

}  // namespace chance::yahtzee
