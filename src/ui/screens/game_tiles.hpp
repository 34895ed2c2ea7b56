// The tiles that lead to the games, for the menu and for the foot of the table.
#pragma once

#include "app/history/dailies.hpp"
#include "ui/games/game_views.hpp"

namespace chance::ui {

// The least height that holds the tile's picture, title and any blurb.
float tile_height(Ui& ui, float width, const Tile& tile);

// The picture stands above the words, or beside them if the tile is low. The daily game's tile
// tells its status. Returns whether it has just been chosen.
bool game_tile(Ui& ui, Rect rect, const Tile& tile, const app::DailyStatus& daily);

}  // namespace chance::ui
