// Gathering the names that have been used.
#include "app/history/known_people.hpp"

#include <algorithm>

#include "app/history/standings.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"

namespace chance::app {
namespace {

std::vector<std::string> names_in(Summaries games, const std::vector<Lineup>& lineups) {
  std::vector<std::string> names;
  const auto add = [&names](const std::string& name) {
    constexpr std::size_t most_names = 12;
    if (names.size() == most_names || is_default_name(name) || !check_name(name)) return;
    const auto same = [&](const std::string& known) { return likeness(known) == likeness(name); };
    if (!likeness(name).empty() && std::ranges::none_of(names, same)) names.push_back(name);
  };
  for (const std::string& name : people_in(games)) add(name);
  for (const Lineup& lineup : lineups) {
    for (const Player& player : lineup.players) {
      if (player.is_person()) add(printable(player.name));
    }
  }
  return names;
}

}  // namespace

std::span<const std::string> KnownPeople::names(const History& history,
                                                const Settings& settings) const {
  return names_.of(history.listing(), settings.lineups,
                   [&] { return names_in(history.games(), settings.lineups); });
}

}  // namespace chance::app
