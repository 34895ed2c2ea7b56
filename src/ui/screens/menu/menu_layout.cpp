// Parting tiles into rows, and sharing out the height.
#include "ui/screens/menu/menu_layout.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/screens/game_tiles.hpp"

namespace chance::ui {
namespace {

struct TileRow {
  std::vector<PlacedTile> tiles;
  float heading_height = 0;
  float least_height = 0;
};

std::string_view heading_of(TileGroup group) {
  switch (group) {
    case TileGroup::DiceAndCards: return tr("Dice and cards");
    case TileGroup::WithFriends: return tr("With friends");
    case TileGroup::Coaching: return tr("Play better");
    case TileGroup::None:
    case TileGroup::Original: break;  // it stands under the welcome
  }
  return {};
}

// The original games have one row to themselves, unless each tile needs one. Any other group shares
// a row if all of it fits.
std::vector<TileRow> rows_of(std::vector<const Tile*> tiles, std::ptrdiff_t across) {
  std::ranges::stable_sort(tiles, {}, &Tile::group);
  std::vector<TileRow> rows(1);
  TileGroup group = TileGroup::Original;
  for (const Tile* tile : tiles) {
    const bool begins = tile->group != group;
    const auto needed = begins ? std::ranges::count(tiles, tile->group, &Tile::group) : 1;
    const bool full = std::ssize(rows.back().tiles) + needed > across;
    if (group == TileGroup::Original && across > 1 ? begins : full) rows.emplace_back();
    group = tile->group;
    rows.back().tiles.push_back({tile, {}, begins ? heading_of(group) : "", {}});
    if (begins) rows.back().heading_height = space::huge;
  }
  return rows;
}

}  // namespace

std::vector<PlacedTile> lay_out_menu(Ui& ui, Rect area, std::vector<const Tile*> tiles) {
  constexpr float narrowest = 180;
  constexpr float most_growth = 140;
  const float gap = ui.gap();
  const int across = static_cast<int>(area.width / (narrowest * ui.text_scale()));
  std::vector<TileRow> rows =
      rows_of(std::move(tiles), std::clamp(across, ui.text_scale() > 1 ? 1 : 2, 6));

  float spare = area.height + gap;
  for (TileRow& row : rows) {
    const float width = area.column(0, static_cast<int>(row.tiles.size()), gap).width;
    for (const PlacedTile& each : row.tiles) {
      row.least_height = std::max(row.least_height, tile_height(ui, width, *each.tile));
    }
    spare -= row.heading_height + row.least_height + gap;
  }
  const float growth = std::clamp(spare / static_cast<float>(rows.size()), 0.0F, most_growth);

  std::vector<PlacedTile> placed;
  for (const TileRow& row : rows) {
    const Rect strip{area.x, area.y, area.width, row.heading_height + row.least_height + growth};
    area.y = strip.bottom() + gap;
    for (int index = 0; PlacedTile each : row.tiles) {
      each.place = strip.column(index++, static_cast<int>(row.tiles.size()), gap);
      each.heading_place = each.place.cut_top(row.heading_height).inset(space::tiny, 0);
      each.heading_place.cut_bottom(space::tiny);
      placed.push_back(each);
    }
  }
  return placed;
}

}  // namespace chance::ui
