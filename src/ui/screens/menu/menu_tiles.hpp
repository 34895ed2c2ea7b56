// What the menu offers.
#pragma once

#include <vector>

#include "ui/games/game_views.hpp"

namespace chance::ui {

// The games' tiles and the ways into Odds, group by group.
std::vector<const Tile*> menu_tiles();

// Empty for the original games, which stand under the welcome.
std::string_view heading_of(TileGroup group);

}  // namespace chance::ui
