// What a coach of any game says of a move: its chance of winning, and its grade.
#pragma once

#include <cstdint>
#include <string>

#include "base/message.hpp"

namespace chance {

// A tie counts a half.
struct WinChance {
  double chance = 0;
  bool exact = false;  // otherwise an estimate

  // "3.9%", "about 47.2%". Only a certainty is ever "0%" or "100%".
  std::string text() const;
  // The same for a column whose heading says whether it holds estimates: "47.2%", "<0.1%".
  std::string figure() const;
};

enum class Grade : std::uint8_t { Best, Close, SmallMistake, Mistake, Blunder };

Message grade_name(Grade grade);  // "Small mistake"

}  // namespace chance
