// The list of screens, and the wings that each is given.
#include "ui/screens/screen_list.hpp"

#include <vector>

#include "app/app.hpp"
#include "ui/friends/friend_screen.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/history/history_screen.hpp"
#include "ui/screens/menu/menu_screen.hpp"
#include "ui/screens/odds/odds_screen.hpp"
#include "ui/screens/replay/replay_screen.hpp"
#include "ui/screens/settings/settings_screen.hpp"
#include "ui/screens/table/table_screen.hpp"

namespace chance::ui {
namespace {

std::unique_ptr<Screen> table_of(Ui& ui, app::App& app) {
  return make_table_screen(ui, {app.router(), app.notices(), app.settings(), app.games(),
                                app.sounds(), app.table(), app.dailies()});
}

std::unique_ptr<Screen> menu_of(Ui& ui, app::App& app) {
  return make_menu_screen(ui, {app.router(), app.notices(), app.dailies()});
}

std::unique_ptr<Screen> odds_of(Ui& ui, app::App& app) {
  return make_odds_screen(
      ui, {app.router(), app.notices(), app.history(), app.transfers(), app.platform().entropy,
           app.platform().jobs, app.settings(), app.game_services().resources});
}

std::unique_ptr<Screen> history_of(Ui& ui, app::App& app) {
  return make_history_screen(ui, {app.game_services(), app.importer()});
}

std::unique_ptr<Screen> replay_of(Ui& ui, app::App& app) {
  return make_replay_screen(ui, {app.router(), app.notices(), app.settings(), app.games(),
                                 app.transfers(), app.platform().clock});
}

std::unique_ptr<Screen> settings_of(Ui& ui, app::App& app) {
  return make_settings_screen(
      ui, {app.router(), app.settings(), app.sounds(), app.store(), app.importer(), app.exporter(),
           app.transfers(), app.platform().storage});
}

ListedScreen listed(const ScreenEntry& entry) {
  return {entry.page, entry.title, entry.section,
          [make = entry.make](Ui& ui, app::App& app) { return make(ui, app.game_services()); }};
}

}  // namespace

std::span<const ListedScreen> all_screens() {
  static const std::vector<ListedScreen> screens = [] {
    std::vector<ListedScreen> list = {
        {"", "Table", "", table_of},
        {"games", "Games", "games", menu_of},
        {"odds", "Odds", "odds", odds_of},
        {"history", "History", "history", history_of},
        {"replay", "Replay", "history", replay_of},
        {"shared", "A shared game", "games", replay_of},
        {"settings", "Settings", "settings", settings_of},
        listed({friend_tile.page, friend_tile.title, "games", make_friend_screen}),
    };
    for (const GameViews* game : all_game_views()) {
      list.push_back(listed({game->tile.page, game->tile.title, "games", game->make_screen}));
      for (const ScreenEntry& more : game->more_screens) list.push_back(listed(more));
    }
    return list;
  }();
  return screens;
}

}  // namespace chance::ui
