// The Games menu: the three games of the Game of Chance in their order, and then the rest by what
// people come to do.
#include <optional>
#include <vector>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "ui/friends/party_list.hpp"
#include "ui/screens/game_tiles.hpp"
#include "ui/screens/menu/menu_layout.hpp"
#include "ui/screens/menu/menu_tiles.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

class MenuScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { choosing_ = false; }

  void draw(Rect area) override {
    const Button exit{.id = "to-exit",
                      .text = tr("Exit"),
                      .name = std::string(menu_text::exit),
                      .emphasis = Emphasis::Quiet,
                      .address = "#/"};
    Rect row = cut_top_row(ui(), area);
    const Rect exit_place = row.cut_right(button_width(ui(), exit));
    label(ui(), row.inset(space::tiny, 0), menu_text::welcome,
          {.font = ui().is_roomy() ? font::title : font::heading, .role = Role::Heading});
    draw_tiles(area);
    if (button(ui(), exit_place, exit)) {
      ui().act([](app::App& app) {
        app.notices().tell(concat(menu_text::goodbye, '\n', menu_text::thanks));
        app.router().go({});
      });
    }
    if (choosing_) draw_choice();
  }

 private:
  using Parties = std::vector<const app::Membership*>;

  // Those with friends that are under way in the tile's game.
  Parties parties_at(const Tile& tile) const {
    Parties parties = app().friends().all();
    std::erase_if(parties, [&](const app::Membership* ours) {
      return ours->party.rules->info.id != tile.page ||
             app().friends().due(*ours) > app::Due::Friend;
    });
    return parties;
  }

  void draw_tiles(Rect area) {
    const std::vector<PlacedTile> placed = lay_out_menu(ui(), area, tiles_);
    const auto inside = ui().scroll("menu-tiles", "", area, placed.back().place.bottom() - area.y);
    const Point scrolled = inside.content.origin() - area.origin();
    const app::DailyStatus daily = app().dailies().status();
    for (const auto& [tile, place, heading, heading_place] : placed) {
      label(ui(), heading_place.moved(scrolled), heading,
            {.font = font::small.bold(), .colour = colour::text_muted, .role = Role::Heading});
      if (game_tile(ui(), place.moved(scrolled), tile, daily)) {
        chosen_.emplace(tile);
        choosing_ = !parties_at(tile).empty();
        if (!choosing_) open_chosen();
      }
      draw_waiting(place.moved(scrolled),
                   app().friends().waiting_count(tile.page == app::friend_page ? "" : tile.page));
    }
  }

  void open_chosen() { ui().act(app::go(app::Route::parse(chosen_->address()))); }

  // The game's own address never leads to a friend's game, which would then seem lost.
  void draw_choice() {
    Dialog dialog(ui(), {"which-game", chosen_->title, choice_.height()}, choosing_);
    choice_.draw(ui(), dialog.content(), [this](Rect& room) {
      party_list(ui(), room, app(), parties_at(*chosen_));
      room.cut_top(space::medium);
      if (button(ui(), room.cut_top(size::touch), {"play-here", tr("Play on this device")}))
        open_chosen();
    });
  }

  void draw_waiting(Rect tile, int count) {
    if (count == 0) return;
    describe(ui(),
             tr_n("{count} game is waiting for you.", "{count} games are waiting for you.", count));
    const Rect badge = Rect::around({tile.x + space::large, tile.y + space::large}, 24, 24);
    ui().canvas().disc(badge.centre(), badge.width / 2, colour::gold_face);
    draw_label(ui(), badge, concat(count), {font::caption.bold(), colour::ink, Align::Centre});
  }

  std::vector<const Tile*> tiles_ = menu_tiles();
  std::optional<Tile> chosen_;
  bool choosing_ = false;  // between its games
  Flow choice_;
};

}  // namespace

std::unique_ptr<Screen> make_menu_screen(Ui& ui, const app::App& app) {
  return std::make_unique<MenuScreen>(ui, app);
}

}  // namespace chance::ui
