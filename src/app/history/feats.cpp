// Comparing one game with all the others.
#include "app/history/feats.hpp"

#include <algorithm>
#include <vector>

#include "app/history/beaten_bots.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// A blank pad's games have nothing in common, so their scores cannot be compared.
bool has_bests(std::string_view game) {
  const auto rules = find_game(game);
  return rules && (*rules)->info.scores_points && !(*rules)->info.only_keeps_score;
}

bool is_here(const Summary::Seat& seat) { return !seat.is_bot && !seat.elsewhere; }

bool may_be_best(const Summary& game, const Summary::Seat& seat) {
  return is_here(seat) && seat.played_through() && game.may_set_best() &&
         !game.has(Summary::Mark::Conceded);
}

// A first score has nothing to beat, so it is no best.
bool is_personal_best(Summaries games, const Summary& game, const Summary::Seat& seat) {
  if (!may_be_best(game, seat)) return false;
  bool beats_one = false;
  for (const Summary* other : games) {
    if (other->game != game.game || other->id == game.id) continue;
    const Summary::Seat* const theirs = other->seat_of(seat.name);
    if (theirs == nullptr || !may_be_best(*other, *theirs)) continue;
    if (theirs->score >= seat.score) return false;
    beats_one = true;
  }
  return beats_one;
}

std::string describe_bests(Summaries games, const Summary& game) {
  if (!has_bests(game.game)) return {};
  std::vector<std::string> names;
  for (const Summary::Seat& seat : game.seats) {
    if (is_personal_best(games, game, seat)) names.emplace_back(shown_name(seat.name));
  }
  if (names.empty()) return {};
  if (std::ranges::count_if(game.seats, is_here) == 1) return tr("A personal best!");
  return names.size() == 1 ? tr("A personal best for {name}!", names[0])
                           : tr("Personal bests for {names}!", and_list(names));
}

}  // namespace

std::string describe_feats(Summaries games, const Summary& game) {
  const std::string_view level = newly_beaten_bot(games, game);
  if (level.empty()) return describe_bests(games, game);
  // Translators: {bot} is a name, such as "Skilled bot".
  const std::string first_win = tr("A first win against {bot}!", shown_name(bot_name(level)));
  return sentences({describe_bests(games, game), first_win}, "\n");
}

}  // namespace chance::app
