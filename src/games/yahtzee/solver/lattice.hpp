// Every handful of up to five dice, order ignored, and how one leads to another. A turn is worked
// out on these 462 handfuls instead of on 7,776 ordered rolls and 32 ways to keep each.
#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "games/yahtzee/variants/list.hpp"

namespace chance::yahtzee {

// Handfuls are numbered smallest first: the keeps of none to four dice, then the rolls of five.
inline constexpr std::size_t keep_count = 210;
inline constexpr std::size_t roll_count = 252;
inline constexpr std::size_t handful_count = keep_count + roll_count;

// A box with a score that it can hold, such as 12 in Fours.
struct BoxScore {
  Box box = Box::Ones;
  std::uint8_t points = 0;
};

inline constexpr std::size_t most_box_scores = 125;  // of any card

// A short list of handfuls or of box scores, by number.
template <std::size_t Capacity>
class Links {
 public:
  void add(std::size_t number) {
    assert(size_ < Capacity);
    numbers_[size_++] = static_cast<std::uint16_t>(number);
  }
  const std::uint16_t* begin() const { return numbers_.data(); }
  const std::uint16_t* end() const { return numbers_.data() + size_; }

 private:
  std::array<std::uint16_t, Capacity> numbers_{};
  std::uint16_t size_ = 0;
};

// Consecutive rolls that are equally likely.
struct RollGroup {
  std::size_t first = 0;
  std::size_t end = 0;
  int ways = 0;  // the ordered rolls that each of them stands for
};

struct Lattice {
  std::array<Frequencies, handful_count> dice;
  std::array<std::array<std::uint16_t, face_count>, keep_count> with_one_more;
  std::array<Links<dice_count>, handful_count> with_one_fewer;
  std::vector<RollGroup> roll_groups;  // least likely first, so the first is five alike

  // The rest depends on the variant.
  std::vector<BoxScore> box_scores;  // box by box, each starting with its 0
  std::array<std::array<std::uint8_t, yahtzee_points + 1>, known_box_count> box_score_numbers;
  std::array<Links<8>, roll_count> scoring_box_scores;  // for each roll, those above 0; no jokers
  // The box score that each five alike makes in each box: as an ordinary roll, then as a joker.
  std::array<std::array<std::array<std::uint8_t, known_box_count>, 2>, face_count>
      five_alike_box_scores;

  std::size_t handful(std::span<const Face> faces) const {
    std::size_t number = 0;
    for (const Face face : faces) number = with_one_more[number][face - 1U];
    return number;
  }

  std::size_t box_score(Box box, int points) const {
    return box_score_numbers[index_of(box)][static_cast<std::size_t>(points)];
  }
};

// Built on first use.
const Lattice& lattice(RuleSet rules);

}  // namespace chance::yahtzee
