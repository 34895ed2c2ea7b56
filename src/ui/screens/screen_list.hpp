// Every screen, by the page of its route.
#pragma once

#include <memory>
#include <span>

#include "ui/screen.hpp"

namespace chance::ui {

using MakeScreen = std::unique_ptr<Screen>(Ui&, app::App&);

struct ScreenEntry {
  std::string_view page;
  std::string_view title;
  std::string_view section;  // the page of the navigation link that is lit
  MakeScreen* make;
};

std::span<const ScreenEntry> all_screens();

// Each is defined beside its screen, which nothing else needs to see.
MakeScreen make_table_screen;
MakeScreen make_menu_screen;
MakeScreen make_lottery_screen;
MakeScreen make_word_screen;
MakeScreen make_twenty_one_screen;
MakeScreen make_war_screen;
MakeScreen make_yahtzee_screen;
MakeScreen make_advisor_screen;
MakeScreen make_review_screen;
MakeScreen make_odds_screen;
MakeScreen make_history_screen;
MakeScreen make_replay_screen;
MakeScreen make_settings_screen;

}  // namespace chance::ui
