// One turn, worked backwards from its last roll. A Worth is a double when advising on one standing,
// and a row of floats when the solver does many at once; it needs +, -, / and raise_to().
//
// The templates are always inlined so that they take on their caller's instruction set.
#pragma once

#include "games/yahtzee/rules/scoring.hpp"
#include "games/yahtzee/solver/lattice.hpp"

namespace chance::yahtzee {

inline void raise_to(double& best, double other) { best = best < other ? other : best; }

template <class Worth>
using HandfulWorths = std::array<Worth, handful_count>;

template <class Worth>
using BoxScoreWorths = std::array<Worth, most_box_scores>;

// Fills in what each box score is worth, given `worth_of(box, points)`: the upper bonus that it
// earns and the rest of the game. Worths are stored relative to the best 0 that could be taken,
// which is returned. That keeps floats small, and so exact; and it lets a filled box be worth 0,
// since no ordinary roll does worse than that.
template <class Worth, class WorthOf>
[[gnu::always_inline]] inline Worth weigh_box_scores(const Lattice& dice, BoxSet open,
                                                     const WorthOf& worth_of,
                                                     BoxScoreWorths<Worth>& box_scores) {
  std::array<Worth, known_box_count> zeros;
  Worth best_zero{};
  for (const Box box : open) {
    zeros[index_of(box)] = Worth(worth_of(box, 0));
    raise_to(best_zero, zeros[index_of(box)]);
  }
  for (std::size_t number = 0; const auto [box, points] : dice.box_scores) {
    Worth& box_score = box_scores[number++];
    if (!open.contains(box)) {
      box_score = Worth{};
    } else if (points > 0 && (is_upper(box) || box == Box::Yahtzee)) {
      box_score = Worth(worth_of(box, points)) - best_zero + Worth(points);
    } else {  // the score does not change the standing that follows
      box_score = zeros[index_of(box)] - best_zero + Worth(points);
    }
  }
  return best_zero;
}

// Gives each roll the worth of the best box for it. `standing` says where five alike may go.
template <class Worth>
[[gnu::always_inline]] inline void choose_boxes(const Lattice& dice, RuleSet rules,
                                                const Standing& standing,
                                                const BoxScoreWorths<Worth>& box_scores,
                                                const Worth& yahtzee_bonus,
                                                HandfulWorths<Worth>& worths) {
  const RollGroup& five_alike = dice.roll_groups.front();
  for (std::size_t roll = five_alike.first; roll < five_alike.end; ++roll) {
    const auto [boxes, joker] = placing(rules, standing, dice.dice[roll]);
    Worth best(-1e9F);  // a forced box can be worse than the best 0
    const auto& box_score_in = dice.five_alike_box_scores[roll - five_alike.first][joker ? 1 : 0];
    for (const Box box : boxes) raise_to(best, box_scores[box_score_in[index_of(box)]]);
    worths[roll] = best + yahtzee_bonus;
  }
  for (std::size_t roll = five_alike.end; roll < handful_count; ++roll) {
    Worth best{};
    for (const std::size_t box_score : dice.scoring_box_scores[roll - keep_count]) {
      raise_to(best, box_scores[box_score]);
    }
    worths[roll] = best;
  }
}

// Gives each keep the mean worth of the rolls that it can become, adding one die at a time.
template <class Worth>
[[gnu::always_inline]] inline void average_rerolls(const Lattice& dice,
                                                   HandfulWorths<Worth>& worths) {
  for (std::size_t keep = keep_count; keep-- > 0;) {
    const auto& more = dice.with_one_more[keep];
    const Worth sum = (worths[more[0]] + worths[more[1]]) + (worths[more[2]] + worths[more[3]]) +
                      (worths[more[4]] + worths[more[5]]);
    worths[keep] = sum / float{face_count};  // times 1/6 would round the same way every time
  }
}

// Gives each handful the worth of the best keep within it, dropping one die at a time.
template <class Worth>
[[gnu::always_inline]] inline void choose_keeps(const Lattice& dice, HandfulWorths<Worth>& worths) {
  for (std::size_t handful = 1; handful < handful_count; ++handful) {
    Worth best = worths[handful];
    for (const std::size_t fewer : dice.with_one_fewer[handful]) raise_to(best, worths[fewer]);
    worths[handful] = best;
  }
}

// The mean over the first roll of a turn.
template <class Worth>
[[gnu::always_inline]] inline Worth average_rolls(const Lattice& dice,
                                                  const HandfulWorths<Worth>& worths) {
  constexpr float ordered_rolls = 6 * 6 * 6 * 6 * 6;
  Worth mean{};
  for (const RollGroup& group : dice.roll_groups) {
    Worth sum{};
    for (std::size_t roll = group.first; roll < group.end; ++roll) sum = sum + worths[roll];
    mean = mean + sum / (ordered_rolls / static_cast<float>(group.ways));
  }
  return mean;
}

}  // namespace chance::yahtzee
