// What the games for exactly two have in common: seats 0 and 1, and at most one winner.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace chance::duel {

inline constexpr int seats = 2;

inline constexpr std::string_view easy_bot = "easy";
inline constexpr std::string_view perfect_bot = "perfect";  // never loses a won position
inline constexpr std::array bots = {easy_bot, perfect_bot};

constexpr int other(int seat) { return 1 - seat; }

// 1 for the winner and 0 for the loser; 0 each while there is no winner.
inline std::vector<int> scores(std::optional<int> winner) {
  return {winner == 0 ? 1 : 0, winner == 1 ? 1 : 0};
}

}  // namespace chance::duel
