// Read from the summaries alone.
#include "app/history/beaten_bots.hpp"

#include <algorithm>
#include <ranges>

#include "games/registry.hpp"

namespace chance::app {
namespace {

std::span<const std::string_view> levels_of_bots(std::string_view game) {
  const auto rules = find_game(game);
  return rules ? (*rules)->info.bots : std::span<const std::string_view>();
}

bool beats_bot(const Summary& game, std::string_view person, std::string_view level) {
  const Summary::Seat* const seat = game.seat_of(person);
  return seat != nullptr && seat == game.winner() && game.may_set_best() &&
         !game.has(Summary::Mark::Conceded) &&
         std::ranges::any_of(game.seats, [&](const auto& rival) { return rival.plays_at(level); });
}

}  // namespace

std::vector<std::string_view> beaten_bots(Summaries games, std::string_view game,
                                          std::string_view person) {
  std::vector<std::string_view> beaten;
  for (const std::string_view level : levels_of_bots(game)) {
    const auto is_win = [&](const Summary* played) {
      return played->game == game && beats_bot(*played, person, level);
    };
    if (std::ranges::any_of(games, is_win)) beaten.push_back(level);
  }
  return beaten;
}

std::string_view newly_beaten_bot(Summaries games, const Summary& won) {
  const Summary::Seat* const winner = won.winner();
  if (winner == nullptr) return {};
  const auto listed = std::ranges::find(games, won.id, &Summary::id);
  const Summaries earlier = listed == games.end() ? games : Summaries(listed + 1, games.end());
  const std::vector<std::string_view> before = beaten_bots(earlier, won.game, winner->name);
  for (const std::string_view level : std::views::reverse(levels_of_bots(won.game))) {
    if (beats_bot(won, winner->name, level) && std::ranges::count(before, level) == 0) return level;
  }
  return {};
}

}  // namespace chance::app
