// The heading, the position and the result.
#include "cli/position_text.hpp"

#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "games/registry.hpp"

namespace chance::cli {

std::string heading_text(const Match& match) {
  std::vector<std::string> players;
  for (int seat = 0; const Player& player : match.record().players) {
    players.push_back(match.display_name(seat++) +
                      (player.is_person() ? "" : concat(" (bot: ", player.bot, ')')));
  }
  std::string text = concat(match.title(), "\nPlayers: ", join(players, ", "));
  for (const Option& option : match.setup().options) {
    text += concat("\nOption: ", option.name, '=', option.value);
  }
  return text;
}

std::string position_text(const Match& match) {
  return entry_of(match.rules()).describe_position({match.position(), match.display_names()});
}

std::string result_text(const Match& match) {
  const std::vector<int> leaders = match.leaders();
  if (match.position().scores() == std::vector{0} && !match.position().lowest_wins()) {
    return concat(menu_text::lose, '\n', menu_text::better_luck);
  }
  if (leaders.size() == 1) return menu_text::win(match.display_name(leaders.front()));
  if (std::ssize(leaders) == match.setup().players) return std::string(menu_text::draw);
  std::vector<std::string> names;
  names.reserve(leaders.size());
  for (const int seat : leaders) names.push_back(match.display_name(seat));
  return concat("First place is shared by ", join(names, " and "), ".");
}

}  // namespace chance::cli
