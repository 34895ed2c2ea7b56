// The first screen: five dice and a deck.
#pragma once

#include "app/history/dailies.hpp"
#include "app/notices.hpp"
#include "app/play/sounds.hpp"
#include "app/play/table.hpp"
#include "app/router.hpp"
#include "app/saving/open_games.hpp"
#include "app/settings/settings_file.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct TableServices {
  app::Router& router;
  app::Notices& notices;
  app::SettingsFile& settings;
  app::OpenGames& games;
  app::SoundPlayer& sounds;
  app::Table& table;
  app::Dailies& dailies;
};

std::unique_ptr<Screen> make_table_screen(Ui& ui, const TableServices& services);

}  // namespace chance::ui
