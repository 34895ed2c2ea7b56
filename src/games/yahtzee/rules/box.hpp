// The boxes that a scorecard can have. Which of them it has, in what order and for how many points,
// is up to its Variant.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/message.hpp"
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
  OnePair,
  TwoPairs,
  Yatzy,
  Choice,
  Yacht,
};

struct BoxName {
  std::string_view id;
  Message full;
  Message brief = full;
};

// In the order of the enum. Training stores boxes by their numbers, so a new one goes last.
inline constexpr auto box_names = std::to_array<BoxName>({
    {"ones", msg("Ones")},
    {"twos", msg("Twos")},
    {"threes", msg("Threes")},
    {"fours", msg("Fours")},
    {"fives", msg("Fives")},
    {"sixes", msg("Sixes")},
    {"three-of-a-kind", msg("Three of a Kind"),
     // Translators: The same box, in at most 11 letters.
     msg("3 of a Kind")},
    {"four-of-a-kind", msg("Four of a Kind"),
     // Translators: The same box, in at most 11 letters.
     msg("4 of a Kind")},
    {"full-house", msg("Full House"), msg_in("in at most 11 letters", "Full House")},
    {"small-straight", msg("Small Straight"),
     // Translators: The same box, in at most 11 letters.
     msg("Sm Straight")},
    {"large-straight", msg("Large Straight"),
     // Translators: The same box, in at most 11 letters.
     msg("Lg Straight")},
    // Translators: A game, and its box for five alike. Keep it: Kniffel is another game here.
    {"yahtzee", msg("Yahtzee")},
    {"chance", msg_in("box", "Chance")},
    {"one-pair", msg("One Pair"), msg_in("in at most 11 letters", "One Pair")},
    {"two-pairs", msg("Two Pairs"), msg_in("in at most 11 letters", "Two Pairs")},
    {"yatzy", msg("Yatzy")},
    {"choice", msg_in("box", "Choice")},
    {"yacht", msg("Yacht")},
});

inline constexpr int known_box_count = box_names.size();
inline constexpr int yahtzee_points = 50;

constexpr std::size_t index_of(Box box) { return static_cast<std::size_t>(box); }

constexpr bool is_upper(Box box) { return box <= Box::Sixes; }

// The face that an upper box counts, and the box that counts a face.
constexpr Face face_of(Box upper) { return static_cast<Face>(index_of(upper) + 1); }
constexpr Box upper_box(Face face) { return static_cast<Box>(face - 1); }

// Some boxes. A loop over a set visits them in the order of the enum.
class BoxSet {
 public:
  constexpr BoxSet() = default;
  constexpr explicit BoxSet(unsigned bits) : bits_(bits) {}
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

  // Counts through the subsets of `whole`, each after all of its own; from the last, back to none.
  constexpr BoxSet next_within(BoxSet whole) const { return BoxSet(bits() - whole.bits()) & whole; }

  // A set is its own iterator: it yields its first box, then drops it.
  constexpr BoxSet begin() const { return *this; }
  static constexpr BoxSet end() { return {}; }
  constexpr Box operator*() const { return static_cast<Box>(std::countr_zero(bits_)); }
  constexpr BoxSet& operator++() { return *this = BoxSet(bits() & (bits() - 1)); }

 private:
  unsigned bits_ = 0;
};

inline constexpr BoxSet upper_boxes{(1U << face_count) - 1};

// Yahtzee's own card. Code that serves every variant asks variant_of() instead.
inline constexpr int box_count = 13;
inline constexpr BoxSet all_boxes{(1U << box_count) - 1};

// On most cards. What is shown for one variant asks the Variant.
constexpr Message box_name(Box box) { return box_names[index_of(box)].full; }
constexpr std::string_view box_id(Box box) { return box_names[index_of(box)].id; }

// The box of any card that has this id or name, in either letter case.
std::optional<Box> find_box(std::string_view text);

}  // namespace chance::yahtzee
