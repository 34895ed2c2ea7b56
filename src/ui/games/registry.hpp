// The games that have a screen, for the menu, the routes, History and the replay.
#pragma once

#include <vector>

#include "ui/games/game_views.hpp"

namespace chance::ui {

// In the menu's order.
std::span<const GameViews* const> all_game_views();

// The games' tiles, and after them those of what comes with the games.
std::vector<const Tile*> all_tiles();

// The games' own screens, and those that come with them.
std::vector<ListedScreen> all_game_screens();

// Null for a game that has no screen.
const GameViews* find_views(std::string_view game);

// Null for a game that has no review.
MakeReview* find_review(std::string_view game);

// What a game adds to its experiment, which may be nothing.
OddsViews odds_views(std::string_view game);

// Draws nothing for a game that has no screen.
void draw_game_picture(Canvas& canvas, Rect area, std::string_view game);

}  // namespace chance::ui
