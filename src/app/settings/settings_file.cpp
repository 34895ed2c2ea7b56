// Loading and saving the settings.
#include "app/settings/settings_file.hpp"

#include <nlohmann/json.hpp>

#include "app/settings/settings_json.hpp"
#include "base/message.hpp"

namespace chance::app {
namespace {

std::string settings_key(const Settings& /*settings*/) { return "settings.json"; }

Result<Settings> read_settings(const std::string& bytes) {
  const auto json = read_json(bytes);
  if (!json) return json.error();
  return settings_from_json(*json);
}

constexpr Document<Settings>::Format stored_settings = {msg("The settings file could not be read."),
                                                        read_settings, settings_key};

}  // namespace

std::string stored_language(const CheckedStore& store) {
  const Result<Settings> settings = read_settings(store.read(settings_key({})).value_or(""));
  return settings ? settings->language : "";
}

SettingsFile::SettingsFile(CheckedStore& store)
    : document_(store, stored_settings, settings_key({})) {
  catch_up();
}

void SettingsFile::set(Settings settings) {
  if (settings == settings_ && !document_.unsaved()) return;
  settings_ = std::move(settings);
  document_.touch();
  document_.save([this] { return write_json(settings_to_json(settings_)); },
                 [this](const Document<Settings>::Rewrite& rewrite) {
                   // Our choices are the later, but what the other tab has done still happened.
                   if (rewrite.theirs) settings_.add_progress(*rewrite.theirs);
                   document_.touch();
                 });
}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
  Settings edited = settings_;
  edit(edited);
  set(std::move(edited));
}

void SettingsFile::catch_up() {
  document_.catch_up([this](Document<Settings>::Rewrite rewrite) {
    if (rewrite.theirs) settings_ = *std::move(rewrite.theirs);
  });
}

}  // namespace chance::app
