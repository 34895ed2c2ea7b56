// The Games menu: the three games of the Game of Chance in their order, then the others.
#include "app/app.hpp"
#include "games/menu_text.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

// The games, and after them what comes with them.
std::vector<const Tile*> menu_tiles() {
  std::vector<const Tile*> tiles;
  for (const GameViews* game : all_game_views()) tiles.push_back(&game->tile);
  for (const GameViews* game : all_game_views()) {
    for (const Tile& tile : game->more_tiles) tiles.push_back(&tile);
  }
  return tiles;
}

class MenuScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Rect area) override {
    const Button exit{.id = "to-exit",
                      .text = "Exit",
                      .name = std::string(menu_text::exit),
                      .emphasis = Emphasis::Quiet,
                      .address = "#/"};
    Rect row = cut_top_row(ui(), area);
    const Rect exit_place = row.cut_right(button_width(ui(), exit));
    label(ui(), row.inset(space::tiny, 0), menu_text::welcome,
          {.font = ui().is_roomy() ? font::title : font::heading, .role = Role::Heading});
    draw_tiles(area);
    if (button(ui(), exit_place, exit)) {
      app().notices().tell(concat(menu_text::goodbye, '\n', menu_text::thanks));
      app().go({});
    }
  }

 private:
  void draw_tiles(Rect area) {
    const int count = static_cast<int>(tiles_.size());
    const int across = ui().shape() == Shape::Short ? 3 : (count + 1) / 2;
    const int columns = area.is_wide() ? across : 2;
    const int rows = (count + columns - 1) / columns;
    for (int index = 0; const Tile* tile : tiles_) {
      if (game_tile(ui(), area.cell(index++, columns, rows, ui().gap()), *tile)) {
        app().go({std::string(tile->page)});
      }
    }
  }

  std::vector<const Tile*> tiles_ = menu_tiles();
};

}  // namespace

std::unique_ptr<Screen> make_menu_screen(Ui& ui, app::App& app) {
  return std::make_unique<MenuScreen>(ui, app);
}

}  // namespace chance::ui
