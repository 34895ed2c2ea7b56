// Six-sided dice, shared by the table's roll and by Yahtzee.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "core/random.hpp"

namespace chance {

inline constexpr int face_count = 6;
inline constexpr int dice_count = 5;

using Face = std::uint8_t;  // 1 to 6
using Dice = std::array<Face, dice_count>;

// How many dice show each face; ones are at index 0.
using Frequencies = std::array<std::uint8_t, face_count>;

// The frequency table of some dice: 3 4 4 3 4 gives 0 0 2 3 0 0.
constexpr Frequencies frequencies(std::span<const Face> faces) {
  Frequencies counts{};
  for (const Face face : faces) ++counts[face - 1U];
  return counts;
}

// Steps through the parts of `whole` like an odometer, from none of it to all.
constexpr void next_part(Frequencies& part, const Frequencies& whole) {
  for (std::size_t face = 0; face < part.size(); ++face) {
    if (part[face]++ < whole[face]) return;
    part[face] = 0;
  }
}

// The most dice that show one face.
constexpr int most_alike(const Frequencies& counts) {
  int most = 0;
  for (const int count : counts) most = count > most ? count : most;
  return most;
}

// The most consecutive faces that all appear.
constexpr int longest_run(const Frequencies& counts) {
  int longest = 0;
  int run = 0;
  for (const int count : counts) {
    run = count > 0 ? run + 1 : 0;
    longest = run > longest ? run : longest;
  }
  return longest;
}

// Three of one face and two of another; five alike are not.
constexpr bool is_full_house(const Frequencies& counts) {
  bool pair = false;
  for (const int count : counts) pair = pair || count == 2;
  return pair && most_alike(counts) == 3;
}

inline Face roll_die(ByteSource& source) { return static_cast<Face>(1 + source.below(face_count)); }

Dice roll_dice(ByteSource& source);

// Reads any number of dice, typed as 34434, 3 4 4 3 4, 3,4,4,3,4 or [3, 4, 4, 3, 4].
Result<std::vector<Face>> parse_faces(std::string_view text);

// As parse_faces, for exactly five.
Result<Dice> parse_dice(std::string_view text);

// "34434", or with " " as the separator "3 4 4 3 4".
std::string format_faces(std::span<const Face> faces, std::string_view separator = "");

}  // namespace chance
