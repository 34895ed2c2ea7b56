// Parting tiles into rows, and sharing out the height.
#include "ui/screens/menu/menu_layout.hpp"

#include <algorithm>

#include "ui/screens/game_tiles.hpp"
#include "ui/screens/menu/menu_tiles.hpp"
#include "ui/widgets/fitting.hpp"

namespace chance::ui {
namespace {

// At the usual size of text.
constexpr float usual_tile_width = 180;
constexpr float least_width_with_blurb = 150;

struct TileRow {
  std::vector<const Tile*> tiles;
  bool has_room = false;  // for another group: it holds only whole ones
  float heading_height = 0;
  float least_height = 0;
};

// A group joins the row before it if both are whole there. Otherwise its rows are of even length.
// Where only two would fit, as on a phone, more than four go three to a row, and so do just three.
std::vector<TileRow> rows_of(std::span<const Tile* const> tiles, std::ptrdiff_t across) {
  std::vector<TileRow> rows;
  while (!tiles.empty()) {
    const TileGroup group = tiles.front()->group;
    const std::ptrdiff_t count = std::ranges::count(tiles, group, &Tile::group);
    const std::ptrdiff_t most = across == 2 && count != 4 ? 3 : across;
    const bool joins =
        !rows.empty() && rows.back().has_room && std::ssize(rows.back().tiles) + count <= across;
    for (std::ptrdiff_t left = count, lines = (count + most - 1) / most; lines > 0; --lines) {
      if (!joins) rows.push_back({.has_room = count <= most && group != TileGroup::Original});
      const auto taken = static_cast<std::size_t>((left + lines - 1) / lines);
      rows.back().tiles.insert(rows.back().tiles.end(), tiles.begin(),
                               tiles.begin() + static_cast<std::ptrdiff_t>(taken));
      tiles = tiles.subspan(taken);
      left -= static_cast<std::ptrdiff_t>(taken);
    }
  }
  return rows;
}

Tile as_shown(const Tile& tile, float width) {
  Tile shown = tile;
  if (width < least_width_with_blurb) shown.blurb = {};
  return shown;
}

}  // namespace

std::vector<PlacedTile> lay_out_menu(Ui& ui, Rect area, std::span<const Tile* const> tiles) {
  constexpr float most_growth = 140;
  const float gap = ui.is_roomy() ? space::medium : 6;
  const float under_heading = ui.is_roomy() ? space::tiny : 1;
  const int across = static_cast<int>(area.width / (usual_tile_width * ui.text_scale()));
  std::vector<TileRow> rows = rows_of(tiles, std::clamp(across, ui.text_scale() > 1 ? 1 : 2, 6));

  float spare = area.height + gap;
  for (TileGroup above = TileGroup::Original; TileRow& row : rows) {
    const float width = area.column(0, static_cast<int>(row.tiles.size()), gap).width;
    for (const Tile* tile : row.tiles) {
      row.least_height = std::max(row.least_height, tile_height(ui, width, as_shown(*tile, width)));
    }
    if (row.tiles.front()->group != above)
      row.heading_height = wanted_line_height(ui, font::small) + under_heading;
    above = row.tiles.back()->group;
    spare -= row.heading_height + row.least_height + gap;
  }
  const float growth = std::clamp(spare / static_cast<float>(rows.size()), 0.0F, most_growth);

  std::vector<PlacedTile> placed;
  TileGroup before = TileGroup::Original;
  for (const TileRow& row : rows) {
    Rect strip{area.x, area.y, area.width, row.heading_height + row.least_height + growth};
    area.y = strip.bottom() + gap;
    const Rect headings = strip.cut_top(row.heading_height);
    for (int index = 0; const Tile* tile : row.tiles) {
      const Rect place = strip.column(index++, static_cast<int>(row.tiles.size()), gap);
      const auto along =
          static_cast<float>(std::ranges::count(row.tiles, tile->group, &Tile::group));
      const Rect heading{place.x, headings.y, along * (place.width + gap) - gap,
                         headings.height - under_heading};
      placed.push_back({as_shown(*tile, place.width), place,
                        tile->group != before ? heading_of(tile->group) : "",
                        heading.inset(space::tiny, 0)});
      before = tile->group;
    }
  }
  return placed;
}

}  // namespace chance::ui
