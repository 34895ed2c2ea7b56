// Reads dice as players write them, in any letter case and spacing.
//
//   expression = [sign] part {sign part}
//   part       = number | [number] ("d" | "w" | "t") (number | "%") [rule]
//   rule       = ("kh" | "kl" | "dh" | "dl") [number] | "!" | ">=" number
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "base/message.hpp"
#include "base/result.hpp"
#include "games/dice/expression.hpp"

namespace chance::dice {

struct Mistake {
  // The bytes of the text that are at fault. There are none where its end comes too soon.
  std::size_t start = 0;
  std::size_t end = 0;
  std::string message;
};

// The expression, or the first mistake in it.
std::variant<Expression, Mistake> read(std::string_view text);

// "See character 3 of "2d1"."
std::string place_of(const Mistake& mistake, std::string_view text);

// For whoever needs dice, and has read only numbers.
inline constexpr Message no_dice = msg("There are no dice in it. Write some, such as 2d6.");

// As read(), where a mistake cannot be pointed at: the refusal says where it is.
Result<Expression> parse(std::string_view text);

}  // namespace chance::dice
