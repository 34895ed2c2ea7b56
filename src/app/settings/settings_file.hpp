// The settings, kept in step with the Store.
#pragma once

#include "app/settings/settings.hpp"
#include "app/storage/document.hpp"

namespace chance::app {

// The chosen language, for those who need it before the settings are read. It reports no damage.
std::string stored_language(const CheckedStore& store);

class SettingsFile {
 public:
  explicit SettingsFile(CheckedStore& store);

  const Settings& get() const { return settings_; }
  void set(Settings settings);
  void change(const std::function<void(Settings&)>& edit);
  // How the latest write went.
  Written outcome() const { return document_.outcome(); }

  // Takes what another tab has chosen. Damaged settings are set aside, and the present ones stay.
  void catch_up();

 private:
  Document<Settings> document_;
  Settings settings_;
};

}  // namespace chance::app
