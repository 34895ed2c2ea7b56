// The limits on input. Past one, the input is refused at once and the limit is named.
#pragma once

#include <cstddef>
#include <cstdint>

namespace chance::limits {

inline constexpr std::size_t name_characters = 40;
inline constexpr std::size_t seed_characters = 200;
inline constexpr std::size_t console_line_bytes = 4096;
inline constexpr int lottery_number = 1'000'000;
inline constexpr std::size_t word_letters = 45;
inline constexpr std::int64_t simulation_trials = 1'000'000'000;
inline constexpr int pupils = 200;
inline constexpr std::size_t record_bytes = std::size_t{4} << 20;
inline constexpr std::size_t record_moves = 100'000;
inline constexpr int record_nesting = 16;
inline constexpr std::size_t message_characters = 16'000;  // between friends
inline constexpr std::size_t message_moves = 4'000;
inline constexpr std::size_t backup_bytes = std::size_t{64} << 20;

}  // namespace chance::limits
