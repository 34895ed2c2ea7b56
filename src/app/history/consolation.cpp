// Looking for the bright side.
#include "app/history/consolation.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "app/history/statistics.hpp"
#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "base/message.hpp"

namespace chance::app {
namespace {

// A turn's points all come with the move that ends it.
int best_turn_of(const Match& match, int seat) {
  const std::unique_ptr<Position> position = match.position_after(0);
  int best = 0;
  int before = 0;
  for (const std::string& move : match.record().moves) {
    if (!position->apply(move)) break;
    const int score = position->scores()[static_cast<std::size_t>(seat)];
    best = std::max(best, score - std::exchange(before, score));
  }
  return best;
}

// As History gives it. Nothing for someone else, or in a game whose scores cannot be compared.
std::optional<int> your_average(const People& people, const Match& match) {
  const Summary game = people.identified(summarise(match));
  if (!scores_points(game.game) || people.your_seat(game) == nullptr) return std::nullopt;
  const std::optional<double> mean = statistics_of(people, game.game).mean_score;
  return mean ? std::optional(static_cast<int>(std::lround(*mean))) : std::nullopt;
}

}  // namespace

std::string consolation(const People& people, const Match& match) {
  if (!is_loss(match)) return {};
  const Record& record = match.record();
  const std::vector<Placed> ranked = ranking(match);
  const auto own = std::ranges::find_if(
      ranked, [&](const Placed& placed) { return record.is_own(placed.seat); });
  if (own == ranked.end() || own->place == 0) return {};

  const int to_beat = record.challenge ? record.challenge->score : ranked.front().score;
  const int behind = to_beat - own->score;
  if (behind > 0 && behind <= to_beat / 10)
    return tr_n("So close: only {count} point behind!", "So close: only {count} points behind!",
                behind);
  if (!is_you(match, own->seat)) return {};
  if (const auto average = your_average(people, match); average && own->score > *average)
    return tr("Better than your average of {points}!", *average);
  const int best = best_turn_of(match, own->seat);
  return best == 0 ? ""
                   : tr_n("Your best turn made {count} point.",
                          "Your best turn made {count} points.", best);
}

}  // namespace chance::app
