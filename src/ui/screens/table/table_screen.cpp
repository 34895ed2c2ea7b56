// The first screen: the dice and the deck, and under them what to do now and the other games.
#include <algorithm>

#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/screens/table/deck_panel.hpp"
#include "ui/screens/table/dice_panel.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/screens/table/what_now.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

// Those that have a teaser come first, and the others follow as far as there is room. The
// game that the language starts with changes places with the very first.
std::vector<const Tile*> table_shortcuts() {
  std::vector<const Tile*> tiles = all_tiles();
  std::ranges::stable_partition(tiles, [](const Tile* tile) { return !tile->teaser.empty(); });
  const auto own = std::ranges::find(tiles, app::starting_rules(), &Tile::page);
  if (own != tiles.end()) std::iter_swap(tiles.begin(), own);
  return tiles;
}

class TableScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    dice_.enter();
    deck_.enter();
  }

  void follow(app::App& app) override { dice_.follow(app); }

  void draw(Rect area) override {
    // A small screen gives its top row to several hands. The foot stays, and dealing moves nothing,
    // so the deck and its controls keep their places under a tapping finger.
    const bool spacious = ui().is_roomy() && area.height >= 520;
    const bool bare = !spacious && app().table().deck().hand_count() > 2;

    // A phone on its side has no height to take from the deck, so the rest goes with the dice.
    const bool on_its_side = ui().shape() == Shape::Short;
    Rect dice = on_its_side ? cut_dice_room(area) : Rect{};
    Rect& shared = on_its_side ? dice : area;
    const Foot foot = cut_foot(shared, spacious);
    Rect top = bare || ui().is_roomy() ? Rect{} : shared.cut_top(name_height, space::tiny);
    const Rect corner = top.cut_right(name_height);
    if (top.height > 0) page_title(ui(), top, tr("Game of Chance"));
    if (!on_its_side) dice = cut_dice_room(area);

    dice_.draw(dice);
    // The low panel has no heading for this link to stand beside.
    if (dice_.is_compact(dice) && corner.height > 0) {
      odds_button(ui(), corner, dice_.experiment());
    }
    deck_.draw(area);
    if (foot.line.height > 0) suggestion_line(ui(), foot.line, what_now(app()));
    if (foot.tiles.height > 0) draw_shortcuts(foot, spacious);
    dice_.draw_dialog();
  }

 private:
  static constexpr float name_height = 36;
  static constexpr float foot_height = 52;
  static constexpr float least_deck_height = 220;
  static constexpr float line_height = 32;

  // Either may be empty. Where only the tiles fit, the line takes the daily game's place among
  // them.
  struct Foot {
    Rect line = {};
    Rect tiles = {};
  };

  // It depends on the room and the player's own dice, never on what the line says. The ways to
  // other games are also under Games, so they give way to those dice.
  Foot cut_foot(Rect& area, bool spacious) const {
    constexpr float widest_line = 560;
    constexpr float six_hands_need = 140;  // more than the least deck
    const bool on_its_side = ui().shape() == Shape::Short;
    const float top = ui().is_roomy() ? 0 : name_height + space::tiny;
    const float deck = on_its_side ? 0 : least_deck_height + ui().gap();
    const float spare = area.height - top - compact_dice_panel_height - dice_.extra_height() -
                        deck - foot_height - ui().gap();
    const bool has_both =
        spacious || spare >= (on_its_side ? size::touch + space::small : six_hands_need);
    Foot foot;
    if (has_both || spare >= 0 || dice_.extra_height() == 0)
      foot.tiles = area.cut_bottom(spacious ? 96 : foot_height, space::small);
    if (has_both) {
      foot.line = area.cut_bottom(size::touch, space::small).centred(widest_line, size::touch);
    } else if (foot.tiles.height == 0) {
      foot.line = area.cut_bottom(line_height, space::tiny);
    }
    return foot;
  }

  Rect cut_dice_room(Rect& area) const {
    if (ui().shape() != Shape::Narrow && area.width > 1.2F * area.height) {
      return area.cut_left(area.width * (area.width < 1100 ? 0.41F : 0.48F), ui().gap());
    }
    // On a small phone the dice make way for the cards.
    const float height = std::max(dice_panel_height + dice_.extra_height(), area.height * 0.38F);
    const float deck_needs = app().table().deck().hand_count() > 2 ? 410 : 310;
    const bool crowded = area.height - height < deck_needs;
    const float spare = area.height - compact_dice_panel_height - ui().gap() - least_deck_height;
    const float compact =
        compact_dice_panel_height + std::min(dice_.extra_height(), std::max(spare, foot_height));
    return area.cut_top(crowded ? compact : height, ui().gap());
  }

  void draw_shortcuts(const Foot& foot, bool spacious) {
    const Rect row = foot.tiles;
    const auto group = row_group(ui(), row, tr("Games"));
    const int count = spacious ? std::min(static_cast<int>(row.width / 185), 6) : 2;
    const app::DailyStatus daily = app().dailies().status();
    const std::vector<const Tile*> shortcuts = table_shortcuts();
    for (int index = 0; index < count; ++index) {
      Tile tile = *shortcuts[static_cast<std::size_t>(index)];
      if (!spacious) tile.blurb = tile.teaser;
      const Rect place = row.column(index, count, ui().gap());
      if (foot.line.height == 0 && tile.page == app::daily_page) {
        if (const auto game = game_in_hand(app())) {
          suggestion_line(ui(), place, *game);
          continue;
        }
        tile.blurb = msg("Not played");
      }
      if (game_tile(ui(), place, tile, daily)) ui().act(app::go(app::Route::parse(tile.address())));
    }
  }

  DicePanel dice_{ui(), app()};
  DeckPanel deck_{ui(), app()};
};

}  // namespace

std::unique_ptr<Screen> make_table_screen(Ui& ui, const app::App& app) {
  return std::make_unique<TableScreen>(ui, app);
}

}  // namespace chance::ui
