// The list of screens.
#include "ui/screens/screen_list.hpp"

#include <vector>

#include "ui/games/registry.hpp"

namespace chance::ui {

std::span<const ScreenEntry> all_screens() {
  static const std::vector<ScreenEntry> screens = [] {
    std::vector<ScreenEntry> list = {
        {"", "Table", "", make_table_screen},
        {"games", "Games", "games", make_menu_screen},
        {"odds", "Odds", "odds", make_odds_screen},
        {"history", "History", "history", make_history_screen},
        {"replay", "Replay", "history", make_replay_screen},
        {"shared", "A shared game", "games", make_replay_screen},
        {"settings", "Settings", "settings", make_settings_screen},
    };
    for (const GameViews* game : all_game_views()) {
      list.push_back({game->tile.page, game->tile.title, "games", game->make_screen});
      list.insert(list.end(), game->more_screens.begin(), game->more_screens.end());
    }
    return list;
  }();
  return screens;
}

}  // namespace chance::ui
