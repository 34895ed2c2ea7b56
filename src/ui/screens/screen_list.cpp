// The list of screens.
#include "ui/screens/screen_list.hpp"

#include <vector>

#include "ui/friends/friend_screen.hpp"
#include "ui/games/registry.hpp"

namespace chance::ui {

std::span<const ListedScreen> all_screens() {
  static const std::vector<ListedScreen> screens = [] {
    std::vector<ListedScreen> list = {
        {"", msg_in("where dice and cards lie", "Table"), "", make_table_screen},
        {"cards", msg("Cards"), "", make_cards_screen, true},
        {"games", msg("Games"), "games", make_menu_screen},
        {"odds", msg("Odds"), "odds", make_odds_screen},
        {"history", msg("History"), "history", make_history_screen},
        {"replay", msg_in("noun", "Replay"), "history", make_replay_screen},
        {"review", msg_in("noun", "Review"), "history", make_review_screen},
        {"shared", msg("A shared game"), "games", make_replay_screen},
        {"settings", msg("Settings"), "settings", make_settings_screen},
        {friend_tile.page, friend_tile.title, "games", make_friend_screen, true},
    };
    for (const ListedScreen& screen : all_game_screens()) list.push_back(screen);
    return list;
  }();
  return screens;
}

}  // namespace chance::ui
