// The defaults of the settings.
#include "app/settings/settings.hpp"

#include <array>

#include "base/text.hpp"
#include "core/display_names.hpp"

namespace chance::app {

float duration_factor(Speed speed) {
  constexpr std::array<float, 4> factors = {1.6F, 1, 0.5F, 0};
  return factors[static_cast<std::size_t>(speed)];
}

Lineup lineup_of(const Record& record) {
  return {record.game, record.players, record.options, !record.seed};
}

std::optional<int> seat_to_rename(const std::vector<Player>& players, std::string_view from,
                                  std::string_view to) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const Player& player : players) names.push_back(player.name);
  names = display_names(std::move(names));
  std::optional<int> found;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const std::string name = likeness(names[seat]);
    if (name == likeness(from) && players[seat].is_person()) {
      found = static_cast<int>(seat);
    } else if (name == likeness(to)) {
      return std::nullopt;
    }
  }
  return found;
}

std::string default_name(const GameInfo& game, int seat, std::string_view bot) {
  if (bot.empty()) return concat("Player ", seat + 1);
  if (game.bots.size() == 1) return "Computer";
  return concat(ascii_upper(bot.substr(0, 1)), bot.substr(1), " bot");
}

bool is_default_name(std::string_view name) {
  return take_until(name, ' ') == "Player" && parse_integer(name);
}

Lineup Settings::lineup(const GameInfo& game) const {
  for (const Lineup& remembered : lineups) {
    if (remembered.game == game.id) return remembered;
  }
  Lineup first{std::string(game.id), {{default_name(game, 0, "")}}};
  if (game.most_players > 1) {
    // The middle level, or the easier of two.
    const std::string bot(game.bots.empty() ? "" : game.bots[(game.bots.size() - 1) / 2]);
    first.players.push_back({default_name(game, 1, bot), bot});
  }
  return first;
}

void Settings::remember(const Lineup& lineup) {
  std::erase_if(lineups, [&](const Lineup& old) { return old.game == lineup.game; });
  lineups.push_back(lineup);
}

void Settings::remember(const PuzzleProgress& progress) {
  std::erase_if(puzzles,
                [&](const PuzzleProgress& old) { return old.position == progress.position; });
  if (puzzles.size() == most_puzzles) puzzles.erase(puzzles.begin());
  puzzles.push_back(progress);
}

}  // namespace chance::app
