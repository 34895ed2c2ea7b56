// The words of the Game of Chance menu, which the console and the page share.
#pragma once

#include <string>
#include <string_view>

#include "base/message.hpp"

namespace chance::menu_text {

inline constexpr Message welcome = msg("Welcome to the Game of Chance!");
inline constexpr Message exit = msg("Exit the Game of Chance");
inline constexpr Message goodbye = msg("We will now exit the Game of Chance.");
inline constexpr Message thanks = msg("Thank you for playing!");
inline constexpr Message lose = msg("Womp womp! You lose!");
inline constexpr Message better_luck = msg("Better luck next time!");
inline constexpr Message draw = msg("The game is a draw.");

inline std::string win(std::string_view name) {
  return tr("Congratulations {name}, you win!", name);
}

}  // namespace chance::menu_text
