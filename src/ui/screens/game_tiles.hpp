// The tiles that lead to the games, for the menu and for the foot of the table.
#pragma once

#include "ui/games/game_views.hpp"
#include "ui/games/lottery/views.hpp"
#include "ui/games/twenty_one/views.hpp"
#include "ui/games/war/views.hpp"
#include "ui/games/word/views.hpp"
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {

namespace tiles {
inline constexpr Tile lottery = lottery_views.tile;
inline constexpr Tile word = word_views.tile;
inline constexpr Tile twenty_one = twenty_one_views.tile;
inline constexpr Tile yahtzee = yahtzee_views.tile;
inline constexpr Tile war = war_views.tile;
inline constexpr Tile daily = yahtzee_tiles[0];
}  // namespace tiles

// The picture stands above the words, or beside them if the tile is low. Returns whether it has
// just been chosen.
bool game_tile(Ui& ui, Rect rect, const Tile& tile);

}  // namespace chance::ui
