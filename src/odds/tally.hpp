// What some trials came to. It holds only counts, so its size is fixed and tallies add up.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/deck/shuffles.hpp"
#include "odds/plan.hpp"

namespace chance::odds {

// A game that goes past one of these is counted at it: less than once in a billion games.
inline constexpr int most_flips = 56;
inline constexpr int most_battles = 9999;
inline constexpr int most_score = 1575;  // no game can pass this one
inline constexpr int most_aces = 4;

// The running mean is kept at the end of each stage: after each of the first 16 trials, and then
// eight times for each doubling of their number.
int stage_of(std::int64_t trial);
std::int64_t stage_end(int stage);

class Tally {
 public:
  explicit Tally(Experiment experiment);

  // For passing between a worker and the page; not a file format.
  static Result<Tally> from_bytes(Experiment experiment, std::string_view bytes);
  std::string to_bytes() const;

  std::int64_t trials = 0;
  // Trials by result for the dice, flips for the lottery, battles for War and score for Yahtzee.
  std::vector<std::int64_t> outcomes;
  // Yahtzee's, which only the solver knows; otherwise 0.
  double exact_mean = 0;

  // The deck: [card * 52 + place].
  std::span<std::int64_t> landings(Shuffle kind);
  std::span<const std::int64_t> landings(Shuffle kind) const;
  // The lottery: what the classic game paid in each stage.
  std::span<std::int64_t> payouts() { return details_; }
  std::span<const std::int64_t> payouts() const { return details_; }
  // War: the first player's games and wins, by the aces that they were dealt.
  void count_deal(int aces, bool won);
  std::int64_t deals(int aces) const { return details_[aces]; }
  std::int64_t wins(int aces) const { return details_[most_aces + 1 + aces]; }

  void add(const Tally& other);

  bool operator==(const Tally&) const = default;

 private:
  std::vector<std::int64_t> details_;
};

}  // namespace chance::odds
