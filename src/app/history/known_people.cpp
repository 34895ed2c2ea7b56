// Gathering the names that have been used.
#include "app/history/known_people.hpp"

#include <algorithm>

#include "app/history/standings.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"

namespace chance::app {

std::span<const std::string> KnownPeople::names(History& history, const Settings& settings) {
  history.load();
  if (revision_ == history.revision() && lineups_ == settings.lineups) return names_;
  revision_ = history.revision();
  lineups_ = settings.lineups;
  names_.clear();
  const auto add = [this](const std::string& name) {
    constexpr std::size_t most_names = 12;
    if (names_.size() == most_names || is_default_name(name) || !check_name(name)) return;
    const auto same = [&](const std::string& known) { return likeness(known) == likeness(name); };
    if (!likeness(name).empty() && std::ranges::none_of(names_, same)) names_.push_back(name);
  };
  for (const std::string& name : people_in(history.games())) add(name);
  for (const Lineup& lineup : lineups_) {
    for (const Player& player : lineup.players) {
      if (player.is_person()) add(printable(player.name));
    }
  }
  return names_;
}

}  // namespace chance::app
