// The words of the Game of Chance menu, which the console and the page share.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace chance::menu_text {

inline constexpr std::string_view welcome = "Welcome to the Game of Chance!";
inline constexpr std::string_view exit = "Exit the Game of Chance";
inline constexpr std::string_view goodbye = "We will now exit the Game of Chance.";
inline constexpr std::string_view thanks = "Thank you for playing!";
inline constexpr std::string_view lose = "Womp womp! You lose!";
inline constexpr std::string_view better_luck = "Better luck next time!";
inline constexpr std::string_view draw = "The game is a draw.";

inline std::string win(std::string_view name) {
  return concat("Congratulations ", name, ", you win!");
}

}  // namespace chance::menu_text
