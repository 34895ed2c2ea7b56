// The thirteen boxes of a scorecard, and what five dice score in each.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "games/dice/dice.hpp"

namespace chance::yahtzee {

enum class Box : std::uint8_t {
  Ones,
  Twos,
  Threes,
  Fours,
  Fives,
  Sixes,
  ThreeOfAKind,
  FourOfAKind,
  FullHouse,
  SmallStraight,
  LargeStraight,
  Yahtzee,
  Chance,
};

inline constexpr int box_count = 13;
inline constexpr int yahtzee_points = 50;

constexpr std::size_t index_of(Box box) { return static_cast<std::size_t>(box); }

constexpr bool is_upper(Box box) { return box <= Box::Sixes; }

// The face that an upper box counts, and the box that counts a face.
constexpr Face face_of(Box upper) { return static_cast<Face>(index_of(upper) + 1); }
constexpr Box upper_box(Face face) { return static_cast<Box>(face - 1); }

// Some boxes. A loop over a set visits them in the scorecard's order.
class BoxSet {
 public:
  static constexpr unsigned set_count = 1U << box_count;

  constexpr BoxSet() = default;
  constexpr explicit BoxSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
  static constexpr BoxSet of(Box box) { return BoxSet(1U << index_of(box)); }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Box box) const { return !(*this & of(box)).empty(); }
  constexpr BoxSet with(Box box) const { return BoxSet(bits() | of(box).bits()); }
  constexpr BoxSet without(Box box) const { return *this - of(box); }
  constexpr BoxSet operator&(BoxSet other) const { return BoxSet(bits() & other.bits()); }
  constexpr BoxSet operator-(BoxSet other) const { return BoxSet(bits() & ~other.bits()); }
  bool operator==(const BoxSet&) const = default;

  // A set is its own iterator: it yields its first box, then drops it.
  constexpr BoxSet begin() const { return *this; }
  static constexpr BoxSet end() { return {}; }
  constexpr Box operator*() const { return static_cast<Box>(std::countr_zero(bits_)); }
  constexpr BoxSet& operator++() { return *this = BoxSet(bits() & (bits() - 1)); }

 private:
  std::uint16_t bits_ = 0;
};

inline constexpr BoxSet all_boxes{BoxSet::set_count - 1};
inline constexpr BoxSet upper_boxes{(1U << face_count) - 1};
inline constexpr BoxSet lower_boxes = all_boxes - upper_boxes;

// What five dice score in a box. A joker counts as a full house and as either straight.
int box_score(Box box, const Frequencies& dice, bool joker = false);

std::string_view box_name(Box box);        // "Three of a Kind"
std::string_view box_short_name(Box box);  // "3 of a Kind"
std::string_view box_id(Box box);          // "three-of-a-kind"

// Reads a box's id or its name, in either letter case.
Result<Box> parse_box(std::string_view text);

}  // namespace chance::yahtzee
