// Games in progress, finished games and their statistics.
#pragma once

#include "app/game_services.hpp"
#include "app/saving/importer.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

// A game may bring a panel to History, which so needs all that a game does.
struct HistoryServices : app::GameServices {
  app::Importer& importer;
};

std::unique_ptr<Screen> make_history_screen(Ui& ui, const HistoryServices& services);

}  // namespace chance::ui
