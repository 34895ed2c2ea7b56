// The tiles that lead to the games, for the menu and for the foot of the table.
#pragma once

#include <array>
#include <string_view>

#include "games/menu_text.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Tile {
  std::string_view page;
  std::string_view picture;
  std::string_view title;
  std::string_view blurb;
};

namespace tiles {
inline constexpr Tile lottery = {"lottery", "lottery", "St. Petersburg Lottery",
                                 "Call the last flip"};
inline constexpr Tile word = {"word", "word", "First to a Word", "Finish a word before they do"};
inline constexpr Tile twenty_one = {"21", "21", "The game of 21", "Whoever says 21 loses"};
inline constexpr Tile yahtzee = {"yahtzee", "yahtzee", "Yahtzee",
                                 "Thirteen rounds, with a perfect coach"};
inline constexpr Tile war = {"war", "war", "War", "High card takes the pile"};
inline constexpr Tile daily = {"daily", "daily", "Daily Yahtzee",
                               "The same dice for everyone today"};
inline constexpr Tile advisor = {"advisor", "advisor", "Yahtzee Advisor",
                                 "The best move with real dice"};
inline constexpr Tile exit = {"", "exit", menu_text::exit, "Back to the table"};
}  // namespace tiles

// The picture stands above the words, or beside them if the tile is low. Returns whether it has
// just been chosen.
bool game_tile(Ui& ui, Rect rect, const Tile& tile);

}  // namespace chance::ui
