// The settings as JSON, in their own file and inside a backup.
#pragma once

#include "app/settings/settings.hpp"
#include "formats/json.hpp"

namespace chance::app {

Json settings_to_json(const Settings& settings);

// A member that is absent keeps its default. Every line-up that comes out can start a game.
Result<Settings> settings_from_json(const Json& json);

inline constexpr std::string_view settings_format = "game-of-chance-settings";

}  // namespace chance::app
