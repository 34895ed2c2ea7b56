// Drawing a game's tile.
#include "ui/screens/game_tiles.hpp"

#include <algorithm>

#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float least_side_by_side = 165;
constexpr float least_stacked_height = 104;
constexpr float least_emblem = 32;

// A tile as it reads just now.
struct TileFace {
  std::string_view title;
  std::string_view blurb;
  DrawEmblem& draw_emblem;
};

struct TileWords {
  Font title;
  Font blurb;
  float title_height = 0;
  float height = 0;  // of both
};

TileWords words_in(Ui& ui, float width, const TileFace& tile, Font title, Font blurb) {
  const float title_height = paragraph_height(ui, width, tile.title, title);
  return {title, blurb, title_height,
          title_height + (tile.blurb.empty() ? 0 : paragraph_height(ui, width, tile.blurb, blurb))};
}

// In the type that suits the width.
TileWords measure_words(Ui& ui, float width, const TileFace& tile) {
  const Font title = width >= 260   ? font::heading
                     : width >= 170 ? font::body.bold()
                                    : font::small.bold();
  return words_in(ui, width, tile, title, width >= 220 ? font::small : font::caption);
}

void draw_words(Ui& ui, Rect room, const TileFace& tile, Align align) {
  const auto fit = ui.fit_text(
      [&] { return measure_words(ui, room.width, tile).height <= room.height + fit_tolerance; });
  TileWords words = measure_words(ui, room.width, tile);
  if (words.height > room.height + 0.5F)
    words = words_in(ui, room.width, tile, font::small.bold(), font::caption);
  if (words.height > room.height + fit_tolerance && room.height < 3 * font::caption.line_height()) {
    // A line each, since no paragraph has room to wrap.
    room = room.centred(room.width, words.title.line_height() + words.blurb.line_height());
    draw_label(ui, room.cut_top(words.title.line_height()), tile.title,
               {words.title, colour::text, align});
    return draw_label(ui, room, tile.blurb, {words.blurb, colour::text_muted, align});
  }
  room = room.centred(room.width, words.height);
  draw_paragraph(ui, room.cut_top(words.title_height), tile.title,
                 {words.title, colour::text, align});
  if (!tile.blurb.empty())
    draw_paragraph(ui, room, tile.blurb, {words.blurb, colour::text_muted, align});
}

Rect inside_of_tile(Rect tile) {
  return tile.inset(tile.width < least_side_by_side ? space::tiny : space::small,
                    tile.width < least_side_by_side ? space::tiny : space::small);
}

Rect cut_side_emblem(Rect& inside) {
  return inside.cut_left(std::min(inside.width * 0.26F, 96.0F), space::small);
}

void draw_tile_face(Ui& ui, Rect rect, const TileFace& tile) {
  Rect inside = inside_of_tile(rect);
  // By the room alone, so that the tiles of a row are alike.
  if (rect.width >= least_side_by_side && inside.height < least_stacked_height * ui.text_scale()) {
    tile.draw_emblem({ui.canvas(), cut_side_emblem(inside)});
    draw_words(ui, inside, tile, Align::Left);
    return;
  }
  const float above = inside.height - measure_words(ui, inside.width, tile).height;
  if (above >= least_emblem) {
    const Rect picture =
        inside.cut_top(std::min(above, inside.height * (tile.blurb.empty() ? 0.7F : 0.55F)));
    tile.draw_emblem(
        {ui.canvas(), picture.inset(space::small, picture.height > 48 ? space::tiny : 1)});
  }
  draw_words(ui, inside, tile, Align::Centre);
}

}  // namespace

float tile_height(Ui& ui, float width, const Tile& tile) {
  Rect inside = inside_of_tile({0, 0, width, 0});
  const bool stacked = width < least_side_by_side;
  if (!stacked) cut_side_emblem(inside);
  const float words =
      measure_words(ui, inside.width, {tile.title, tile.blurb, tile.draw_emblem}).height;
  return stacked ? space::medium + least_emblem + words
                 : 2 * space::small + std::max(least_emblem, words);
}

bool game_tile(Ui& ui, Rect rect, const Tile& tile, const app::DailyStatus& daily) {
  const bool has_status = tile.page == app::daily_page && !daily.text.empty();
  const Interaction touch = ui.add({.role = Role::Link,
                                    .id = concat("to-", tile.page, tile.query),
                                    .name = std::string(tile.title),
                                    .rect = rect,
                                    .value = tile.address(),
                                    .look = "tile"});
  draw_panel(ui.canvas(), rect);
  if (touch.hovered || touch.held) {
    ui.canvas().fill(rect, colour::white.faded(0.05F, 0.45F), size::panel_radius);
    ui.canvas().outline(rect, colour::mint_mark, size::panel_radius, 1.5F);
  }
  draw_tile_face(ui, rect,
                 {tile.title, has_status ? daily.text : tile.blurb.text(), tile.draw_emblem});
  if (has_status) describe(ui, daily.text);
  if (has_status && daily.done) {
    const Rect tick = Rect::around({rect.x + space::large, rect.y + space::large}, 20, 20);
    ui.canvas().disc(tick.centre(), tick.width / 2, colour::mint_face);
    draw_icon(ui.canvas(), tick.inset(3), Icon::Check, colour::ink);
  }
  return touch.activated;
}

}  // namespace chance::ui
