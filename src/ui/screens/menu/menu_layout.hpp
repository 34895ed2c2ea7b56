// Where the menu's tiles go: group by group, in rows that fill the width.
#pragma once

#include <span>
#include <vector>

#include "ui/games/game_views.hpp"

namespace chance::ui {

struct PlacedTile {
  Tile tile;  // with no blurb if its place is too narrow for one
  Rect place;
  std::string_view heading;  // of the group that this tile begins, if any
  Rect heading_place;
};

// `tiles` are sorted by group, and come back in that order. The last may end below `area`.
std::vector<PlacedTile> lay_out_menu(Ui& ui, Rect area, std::span<const Tile* const> tiles);

}  // namespace chance::ui
