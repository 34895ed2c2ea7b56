// Drawing a game's tile.
#include "ui/screens/game_tiles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// The blurb is left out where it would crowd out the picture.
void draw_stacked(Ui& ui, Rect inside, const Tile& tile) {
  const bool large = inside.width >= 260;
  const Font title = large                 ? font::heading
                     : inside.width >= 170 ? font::body.bold()
                                           : font::small.bold();
  if (inside.height >= 150 && inside.width >= 150) {
    const Rect blurb = inside.cut_bottom((large ? 1 : 2) * font::small.line_height(), space::tiny);
    draw_paragraph(ui, blurb, tile.blurb, {font::small, colour::text_muted, Align::Centre});
  }
  const float height = paragraph_height(ui, inside.width, tile.title, title);
  const Rect words = inside.cut_bottom((large ? 1 : 2) * title.line_height(), space::tiny);
  draw_paragraph(ui, words.centred(words.width, height), tile.title,
                 {title, colour::text, Align::Centre});
  tile.draw_emblem({ui.canvas(), inside.centred(inside.width, 160)});
}

void draw_side_by_side(Ui& ui, Rect inside, const Tile& tile) {
  tile.draw_emblem({ui.canvas(), inside.cut_left(inside.width * 0.28F, space::small)});
  const Font title = font::body.bold();
  const float title_height = paragraph_height(ui, inside.width, tile.title, title);
  const float blurb_height = paragraph_height(ui, inside.width, tile.blurb, font::caption);
  const bool both = title_height + blurb_height <= inside.height;
  Rect words = inside.centred(inside.width, title_height + (both ? blurb_height : 0));
  draw_paragraph(ui, words.cut_top(title_height), tile.title, {title});
  if (both) draw_paragraph(ui, words, tile.blurb, {font::caption, colour::text_muted});
}

}  // namespace

bool game_tile(Ui& ui, Rect rect, const Tile& tile) {
  const Interaction touch = ui.add({.role = Role::Link,
                                    .id = concat("to-", tile.page),
                                    .name = std::string(tile.title),
                                    .rect = rect,
                                    .value = concat("#/", tile.page),
                                    .look = "tile"});
  draw_panel(ui.canvas(), rect);
  if (touch.hovered || touch.held) {
    ui.canvas().fill(rect, colour::white.faded(0.05F), size::panel_radius);
    ui.canvas().outline(rect, colour::mint, size::panel_radius, 1.5F);
  }
  if (rect.width > 1.8F * rect.height) {
    draw_side_by_side(ui, rect.inset(space::medium, space::small), tile);
  } else {
    draw_stacked(ui, rect.inset(rect.height > 200 ? space::large : space::small), tile);
  }
  return touch.activated;
}

}  // namespace chance::ui
