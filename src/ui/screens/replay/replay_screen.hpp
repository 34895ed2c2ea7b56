// A game from History or from a link, move by move.
#pragma once

#include "app/notices.hpp"
#include "app/ports/platform.hpp"
#include "app/router.hpp"
#include "app/saving/open_games.hpp"
#include "app/settings/settings_file.hpp"
#include "app/sharing/transfers.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct ReplayServices {
  app::Router& router;
  app::Notices& notices;
  app::SettingsFile& settings;
  app::OpenGames& games;
  app::Transfers& transfers;
  app::Clock& clock;
};

std::unique_ptr<Screen> make_replay_screen(Ui& ui, const ReplayServices& services);

}  // namespace chance::ui
