// What is particular to each game.
#include "app/play/game_facts.hpp"

#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance::app {

std::string describe_stage(const Match& match) {
  return entry_of(match.rules()).describe_stage(match.position());
}

bool scores_points(std::string_view game) {
  const auto rules = find_game(game);
  return rules && (*rules)->info.scores_points;
}

bool takes_real_dice(std::string_view game) {
  const auto rules = find_game(game);
  return rules && (*rules)->info.takes_real_dice;
}

std::string describe_progress(const Match& match) {
  return concat(match.rules().info.title, ", ",
                match.finished() ? "finished" : describe_stage(match));
}

std::optional<int> first_person(const Record& record) {
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    if (record.is_own(static_cast<int>(seat))) return static_cast<int>(seat);
  }
  return std::nullopt;
}

}  // namespace chance::app
