// The settings, kept in step with the Store.
#pragma once

#include "app/settings/settings.hpp"
#include "app/storage/checked_store.hpp"

namespace chance::app {

class SettingsFile {
 public:
  explicit SettingsFile(CheckedStore& store) : store_(store) { catch_up(); }

  const Settings& get() const { return settings_; }
  void set(Settings settings);
  // How the latest write went.
  Written outcome() const { return outcome_; }

  // Takes what another tab has chosen. Damaged settings are set aside, and the present ones stay.
  void catch_up();

 private:
  CheckedStore& store_;
  Settings settings_;
  std::string stored_;
  Written outcome_ = Written::Done;
};

}  // namespace chance::app
