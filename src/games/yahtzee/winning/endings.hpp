// The ways in which a turn can end. For points, what a box earns adds to what follows. For winning
// it does not, so each ending has a chance of its own; from there on the induction is the solver's.
#pragma once

#include <span>
#include <vector>

#include "games/lanes.hpp"
#include "games/yahtzee/solver/induction.hpp"

namespace chance::yahtzee {

struct Ending {
  Box box = Box::Ones;
  int points = 0;              // written in the box
  int gain = 0;                // bonuses included
  std::size_t five_alike = 0;  // the roll, since those have rules of their own; 0 for any other
};

std::vector<Ending> endings_of(RuleSet rules, const Standing& standing);

// The one standing that stands for all with the same future. Upper totals differ only if the open
// boxes can earn the bonus from one and not from the other; won and lost are both upper_target.
Standing simplified(const Standing& standing);

// Gives each roll the chance of its best ending; `chances` has one for each. More points in a box
// never lower a chance, so a roll may count on a 0 even in a box where it would score.
template <class Worth, class Chance>
[[gnu::always_inline]] inline void choose_endings(const Lattice& dice,
                                                  std::span<const Ending> endings,
                                                  std::span<const Chance> chances,
                                                  HandfulWorths<Worth>& worths) {
  const RollGroup& five_alike = dice.roll_groups.front();
  for (std::size_t roll = five_alike.first; roll < five_alike.end; ++roll) worths[roll] = Worth{};
  BoxScoreWorths<Worth> box_scores{};
  Worth best_zero{};
  for (std::size_t number = 0; const Ending& ending : endings) {
    const Worth chance(chances[number++]);
    if (ending.five_alike != 0) {
      raise_to(worths[ending.five_alike], chance);
    } else if (ending.points == 0) {
      raise_to(best_zero, chance);
    } else {
      box_scores[dice.box_score(ending.box, ending.points)] = chance;
    }
  }
  for (std::size_t roll = five_alike.end; roll < handful_count; ++roll) {
    Worth best = best_zero;
    for (const std::size_t box_score : dice.scoring_box_scores[roll - keep_count]) {
      raise_to(best, box_scores[box_score]);
    }
    worths[roll] = best;
  }
}

// Sixteen turns at once that have the same endings: the chance of each before its first roll.
LaneValues chances_before_rolling(const Lattice& dice, std::span<const Ending> endings,
                                  std::span<const LaneValues> chances);

}  // namespace chance::yahtzee
