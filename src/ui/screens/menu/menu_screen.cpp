// The Games menu: the three games of the Game of Chance in their order, then the others.
#include "app/app.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::array menu = {tiles::lottery, tiles::word,  tiles::twenty_one, tiles::yahtzee,
                             tiles::war,     tiles::daily, tiles::advisor,    tiles::exit};

class MenuScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Rect area) override {
    const Font font = ui().is_roomy() ? font::title : font::heading;
    label(ui(), area.cut_top(font.size + space::large, ui().gap()), menu_text::welcome,
          {.font = font, .align = Align::Centre, .role = Role::Heading});

    const int columns = area.is_wide() ? 4 : 2;
    const int rows = static_cast<int>(menu.size()) / columns;
    for (int index = 0; const Tile& tile : menu) {
      if (game_tile(ui(), area.cell(index++, columns, rows, ui().gap()), tile)) choose(tile);
    }
  }

 private:
  void choose(const Tile& tile) {
    if (tile.title == menu_text::exit) {
      app().notices().tell(concat(menu_text::goodbye, '\n', menu_text::thanks));
    }
    app().go({std::string(tile.page)});
  }
};

}  // namespace

std::unique_ptr<Screen> make_menu_screen(Ui& ui, app::App& app) {
  return std::make_unique<MenuScreen>(ui, app);
}

}  // namespace chance::ui
