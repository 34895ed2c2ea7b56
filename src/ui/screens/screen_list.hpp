// Every screen, by the page of its route.
#pragma once

#include <span>

#include "ui/games/game_views.hpp"

namespace chance::ui {

std::span<const ScreenEntry> all_screens();

// Each is defined beside its screen, which nothing else needs to see.
MakeScreen make_table_screen;
MakeScreen make_menu_screen;
MakeScreen make_odds_screen;
MakeScreen make_history_screen;
MakeScreen make_replay_screen;
MakeScreen make_settings_screen;

}  // namespace chance::ui
