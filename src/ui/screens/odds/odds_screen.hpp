// Experiments, and their charts.
#pragma once

#include "app/history/history.hpp"
#include "app/notices.hpp"
#include "app/ports/jobs.hpp"
#include "app/ports/platform.hpp"
#include "app/router.hpp"
#include "app/settings/settings_file.hpp"
#include "app/sharing/transfers.hpp"
#include "play/resources.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct OddsServices {
  app::Router& router;
  app::Notices& notices;
  app::History& history;
  app::Transfers& transfers;
  app::Entropy& entropy;
  app::Jobs& jobs;
  const app::SettingsFile& settings;
  Resources& resources;
};

std::unique_ptr<Screen> make_odds_screen(Ui& ui, const OddsServices& services);

}  // namespace chance::ui
