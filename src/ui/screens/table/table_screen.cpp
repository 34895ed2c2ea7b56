// The first screen: the dice and the deck, and under them the way to the other games.
#include <algorithm>

#include "app/app.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/screens/table/deck_panel.hpp"
#include "ui/screens/table/dice_panel.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr std::array shortcuts = {tiles::yahtzee, tiles::war, tiles::lottery, tiles::word,
                                  tiles::twenty_one};

class TableScreen final : public Screen {
 public:
  TableScreen(Ui& ui, app::App& app) : Screen(ui, app), deck_(ui, app) {}

  void enter() override { deck_.enter(); }

  void draw(Rect area) override {
    offer_saved_game(area);
    const bool has_shortcuts = ui().is_roomy() && area.height >= 520;
    const float shortcut_height = area.width >= 1000 ? 96 : 120;
    const Rect foot = has_shortcuts ? area.cut_bottom(shortcut_height, ui().gap()) : Rect{};
    dice_panel(ui(), app(), cut_dice_room(area));
    deck_.draw(area);
    if (has_shortcuts) draw_shortcuts(foot);
  }

 private:
  void offer_saved_game(Rect& area) {
    const std::vector<app::Continuable> saved = app().continuable();
    if (saved.empty()) return;
    const Button offer{.id = "continue", .text = saved.front().label, .icon = Icon::Play};
    Rect row = cut_top_row(ui(), area);
    if (ui().is_roomy()) row.width = button_width(ui(), offer);
    if (button(ui(), row, offer)) app().resume(saved.front().id);
    ui().canvas().outline(row, colour::mint, size::control_radius, 1.5F);
  }

  Rect cut_dice_room(Rect& area) const {
    if (area.width > 1.2F * area.height) {
      return area.cut_left(area.width * (area.width < 1100 ? 0.41F : 0.48F), ui().gap());
    }
    // On a small phone the dice make way for several hands.
    const float height = std::max(dice_panel_height, area.height * 0.38F);
    const float deck_needs = app().table().deck().hand_count() > 2 ? 410 : 310;
    const bool crowded = area.height - height < deck_needs;
    return area.cut_top(crowded ? compact_dice_panel_height : height, ui().gap());
  }

  void draw_shortcuts(Rect row) {
    const auto group = row_group(ui(), row, "Games");
    for (int index = 0; const Tile& tile : shortcuts) {
      if (game_tile(ui(), row.column(index++, shortcuts.size(), ui().gap()), tile)) {
        app().go({std::string(tile.page)});
      }
    }
  }

  DeckPanel deck_;
};

}  // namespace

std::unique_ptr<Screen> make_table_screen(Ui& ui, app::App& app) {
  return std::make_unique<TableScreen>(ui, app);
}

}  // namespace chance::ui
