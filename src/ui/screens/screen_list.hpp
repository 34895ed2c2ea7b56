// Every screen, by the page of its route.
#pragma once

#include <span>
#include <string_view>

#include "base/message.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct ListedScreen {
  std::string_view page;
  Message title;
  std::string_view section;  // the page of the navigation link that is lit
  MakeScreen* make;
  // Whether it draws back_link(), and so can be given the room of the navigation on a phone.
  bool has_back_link = false;
};

std::span<const ListedScreen> all_screens();

// Those that belong to no game.
MakeScreen make_table_screen;
MakeScreen make_cards_screen;
MakeScreen make_menu_screen;
MakeScreen make_odds_screen;
MakeScreen make_history_screen;
MakeScreen make_replay_screen;
MakeScreen make_review_screen;
MakeScreen make_settings_screen;

}  // namespace chance::ui
