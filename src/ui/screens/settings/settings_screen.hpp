// Preferences, and the player's data.
#pragma once

#include "app/play/sounds.hpp"
#include "app/ports/storage.hpp"
#include "app/router.hpp"
#include "app/saving/exporter.hpp"
#include "app/saving/importer.hpp"
#include "app/settings/settings_file.hpp"
#include "app/sharing/transfers.hpp"
#include "app/storage/checked_store.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct SettingsServices {
  app::Router& router;
  app::SettingsFile& settings;
  app::SoundPlayer& sounds;
  app::CheckedStore& store;
  app::Importer& importer;
  app::Exporter& exporter;
  app::Transfers& transfers;
  app::Storage& storage;
};

std::unique_ptr<Screen> make_settings_screen(Ui& ui, const SettingsServices& services);

}  // namespace chance::ui
