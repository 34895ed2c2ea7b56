// The list of screens.
#include "ui/screens/screen_list.hpp"

#include <array>

namespace chance::ui {

std::span<const ScreenEntry> all_screens() {
  static constexpr auto screens = std::to_array<ScreenEntry>({
      {"", "Table", "", make_table_screen},
      {"games", "Games", "games", make_menu_screen},
      {"lottery", "St. Petersburg Lottery", "games", make_lottery_screen},
      {"word", "First to a Word", "games", make_word_screen},
      {"21", "The game of 21", "games", make_twenty_one_screen},
      {"war", "War", "games", make_war_screen},
      {"yahtzee", "Yahtzee", "games", make_yahtzee_screen},
      {"advisor", "Yahtzee Advisor", "games", make_advisor_screen},
      {"review", "Review", "history", make_review_screen},
      {"odds", "Odds", "odds", make_odds_screen},
      {"history", "History", "history", make_history_screen},
      {"replay", "Replay", "history", make_replay_screen},
      {"shared", "A shared game", "games", make_replay_screen},
      {"settings", "Settings", "settings", make_settings_screen},
  });
  return screens;
}

}  // namespace chance::ui
