// Loading and saving the settings.
#include "app/settings/settings_file.hpp"

#include <nlohmann/json.hpp>

#include "app/settings/settings_json.hpp"

namespace chance::app {
namespace {

constexpr const char* settings_key = "settings.json";

Result<Settings> read_settings(const std::string& bytes) {
  const auto json = read_json(bytes);
  if (!json) return json.error();
  return settings_from_json(*json);
}

}  // namespace

void SettingsFile::set(Settings settings) {
  if (settings == settings_ && outcome_ == Written::Done) return;
  catch_up();
  settings_ = std::move(settings);
  // The expectation keeps damaged settings that found no room aside from being overwritten.
  std::string text = write_json(settings_to_json(settings_));
  outcome_ = store_.write({settings_key, text, stored_});
  if (outcome_ == Written::Done) stored_ = std::move(text);
}

void SettingsFile::catch_up() {
  std::string text = store_.read(settings_key).value_or(stored_);
  if (text == stored_) return;
  stored_.clear();
  if (text.empty()) return;
  if (auto settings = read_settings(text)) {
    settings_ = *std::move(settings);
    stored_ = std::move(text);
  } else {
    store_.move_aside(settings_key, text, "The settings file", settings.error());
  }
}

}  // namespace chance::app
