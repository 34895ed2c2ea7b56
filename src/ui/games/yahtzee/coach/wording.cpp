// Naming moves and moments.
#include "ui/games/yahtzee/coach/wording.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace chance::ui {

using yahtzee::Move;

Ranking ranking_of(const yahtzee::Situation& situation, std::span<const yahtzee::RankedMove> moves,
                   std::optional<int> banked) {
  Ranking ranking{.points_are = banked ? msg("expected final score") : msg("points still to come")};
  for (const yahtzee::RankedMove& ranked : moves) {
    MoveWorth worth{.name = describe(situation, ranked.move),
                    .points = {{banked.value_or(0) + ranked.value, ranked.loss}},
                    .win = ranked.win};
    if (ranked.move.kind == Move::Kind::Score) {
      const Message box = variant_of(situation.rules).box_short_name(ranked.move.box);
      worth.short_name = writes_zero(situation, ranked.move) ? tr("{points} in {box}", 0, box)
                                                             : tr("Score {box}", box);
    }
    ranking.moves.push_back(std::move(worth));
  }
  return ranking;
}

std::size_t place_of(std::span<const yahtzee::RankedMove> moves, const Move& move) {
  return static_cast<std::size_t>(&find_ranked(moves, move) - moves.data());
}

std::vector<bool> kept_by(const Dice& dice, const Move& move) {
  const yahtzee::DiceMask kept = *kept_positions(dice, move);
  std::vector<bool> flags(kept.begin(), kept.end());
  return flags;
}

Move keep_of(const Dice& dice, const std::vector<bool>& kept) {
  yahtzee::DiceMask mask{};
  std::copy(kept.begin(), kept.end(), mask.begin());
  return Move::keep(dice, mask);
}

std::string moment_of(const yahtzee::Decision& decision) {
  return tr("Round {round}, roll {roll}", decision.round,
            yahtzee::rolls_per_turn - decision.situation.rolls_left);
}

std::string lead_sentence(const yahtzee::Contest& contest) {
  if (contest.lead == 0) return tr("The scores are level.");
  if (contest.lead > 0) return tr("You are {points} ahead.", contest.lead);
  return tr("You are {points} behind.", -contest.lead);
}

}  // namespace chance::ui
