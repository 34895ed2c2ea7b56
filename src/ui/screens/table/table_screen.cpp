// The first screen: the dice and the deck, and under them the way to the other games.
#include <algorithm>

#include "base/message.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/screens/table/deck_panel.hpp"
#include "ui/screens/table/dice_panel.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

// Those that have a teaser come first, and the others follow as far as there is room.
std::vector<const Tile*> table_shortcuts() {
  std::vector<const Tile*> tiles = all_tiles();
  std::ranges::stable_partition(tiles, [](const Tile* tile) { return !tile->teaser.empty(); });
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
    Rect top = bare || ui().is_roomy() ? Rect{} : shared.cut_top(name_height, space::tiny);
    const Rect corner = top.cut_right(name_height);
    offer_saved_game(top, shared);
    if (top.height > 0) page_title(ui(), top, tr("Game of Chance"));
    const bool has_foot = spacious || !dice_need_the_foot(shared);
    const Rect foot =
        has_foot ? shared.cut_bottom(spacious ? 96 : foot_height, ui().gap()) : Rect{};
    if (!on_its_side) dice = cut_dice_room(area);

    dice_.draw(dice);
    // The low panel has no heading for this link to stand beside.
    if (dice_.is_compact(dice) && corner.height > 0) {
      odds_button(ui(), corner, dice_.experiment());
    }
    deck_.draw(area);
    if (has_foot) draw_shortcuts(foot, spacious);
    dice_.draw_dialog();
  }

 private:
  static constexpr float name_height = 36;
  static constexpr float foot_height = 52;
  static constexpr float least_deck_height = 220;

  // The ways to other games are also under Games, so they give way to the player's own dice.
  bool dice_need_the_foot(Rect area) const {
    if (dice_.extra_height() == 0) return false;
    const float deck = ui().shape() == Shape::Short ? 0 : least_deck_height + ui().gap();
    return compact_dice_panel_height + dice_.extra_height() + deck + foot_height + ui().gap() >
           area.height;
  }

  // Beside the product's name if there is room, and otherwise on a row of its own.
  void offer_saved_game(Rect& top, Rect& area) {
    const std::vector<app::Continuable> saved = app().games().continuable();
    if (saved.empty()) return;
    const bool beside_name = top.width >= 280;
    const char* const brief = saved.front().own_turn ? tr("Your turn") : tr("Continue");
    const Button offer{.id = "continue",
                       .text = beside_name ? brief : saved.front().label,
                       .name = saved.front().label,
                       .icon = Icon::Play};
    const float width = button_width(ui(), offer);
    Rect row = beside_name ? top.cut_right(width) : cut_top_row(ui(), area);
    if (ui().is_roomy()) row.width = width;
    if (button(ui(), row, offer)) ui().act(app::resume(saved.front().id));
    ui().canvas().outline(row, colour::mint, size::control_radius, 1.5F);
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

  void draw_shortcuts(Rect row, bool spacious) {
    const auto group = row_group(ui(), row, tr("Games"));
    const int count = spacious ? std::min(static_cast<int>(row.width / 185), 6) : 2;
    const app::DailyStatus daily = app().dailies().status();
    for (int index = 0; index < count; ++index) {
      Tile tile = *shortcuts_[static_cast<std::size_t>(index)];
      if (!spacious) tile.blurb = tile.teaser;
      if (game_tile(ui(), row.column(index, count, ui().gap()), tile, daily)) {
        ui().act(app::go(app::Route::parse(tile.address())));
      }
    }
  }

  std::vector<const Tile*> shortcuts_ = table_shortcuts();
  DicePanel dice_{ui(), app()};
  DeckPanel deck_{ui(), app()};
};

}  // namespace

std::unique_ptr<Screen> make_table_screen(Ui& ui, const app::App& app) {
  return std::make_unique<TableScreen>(ui, app);
}

}  // namespace chance::ui
