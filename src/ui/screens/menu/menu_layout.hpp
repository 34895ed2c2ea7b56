// Where the menu's tiles go: group by group, in rows that fill the width.
#pragma once

#include <vector>

#include "ui/games/game_views.hpp"

namespace chance::ui {

struct PlacedTile {
  const Tile* tile = nullptr;
  Rect place;
  std::string_view heading;  // of the group that this tile begins, if any
  Rect heading_place;
};

// In reading order. Every tile has room for its blurb, so the last may end below `area`.
std::vector<PlacedTile> lay_out_menu(Ui& ui, Rect area, std::vector<const Tile*> tiles);

}  // namespace chance::ui
