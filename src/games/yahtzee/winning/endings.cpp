// Listing a turn's endings, and working back from them.
#include "games/yahtzee/winning/endings.hpp"

#include <bit>

namespace chance::yahtzee {
namespace {

template <class Vector>
[[gnu::always_inline]] inline LaneValues work_back(const Lattice& dice,
                                                   std::span<const Ending> endings,
                                                   std::span<const LaneValues> chances) {
  HandfulWorths<Lanes<Vector>> worths;
  choose_endings(dice, endings, chances, worths);
  for (int reroll = 0; reroll < 2; ++reroll) {
    average_rerolls(dice, worths);
    choose_keeps(dice, worths);
  }
  return average_rolls(dice, worths).values();
}

#ifdef __x86_64__
[[gnu::target("avx2")]] LaneValues work_back_avx2(const Lattice& dice,
                                                  std::span<const Ending> endings,
                                                  std::span<const LaneValues> chances) {
  return work_back<EightFloats>(dice, endings, chances);
}
#endif

}  // namespace

std::vector<Ending> endings_of(RuleSet rules, const Standing& standing) {
  const Lattice& dice = lattice(rules);
  std::vector<Ending> endings;
  endings.reserve(most_box_scores);
  const auto add = [&](const BoxScore& box_score, int extra, std::size_t roll) {
    const int bonuses = standing.upper_bonus_for(rules, box_score.box, box_score.points) + extra;
    endings.push_back({box_score.box, box_score.points, box_score.points + bonuses, roll});
  };
  for (const BoxScore& box_score : dice.box_scores) {
    if (standing.open.contains(box_score.box)) add(box_score, 0, 0);
  }
  const RollGroup& five_alike = dice.roll_groups.front();
  for (std::size_t roll = five_alike.first; roll < five_alike.end; ++roll) {
    const auto [boxes, joker] = placing(rules, standing, dice.dice[roll]);
    const auto& box_score_in = dice.five_alike_box_scores[roll - five_alike.first][joker ? 1 : 0];
    for (const Box box : boxes) {
      add(dice.box_scores[box_score_in[index_of(box)]], standing.yahtzee_bonus(rules), roll);
    }
  }
  return endings;
}

Standing simplified(const Standing& standing) {
  const int needed = upper_target - standing.upper;
  if (needed <= 0 || needed > most_upper_to_come(standing.open)) {
    return {standing.open, upper_target, standing.yahtzee_scored};
  }
  std::uint64_t sums = 1;  // a bit for each that the open boxes can add
  for (const Box box : standing.open& upper_boxes) {
    for (int die = 0; die < dice_count; ++die) sums |= sums << face_of(box);
  }
  const std::uint64_t too_few = sums & ((std::uint64_t{1} << needed) - 1);
  const auto just_enough = static_cast<int>(std::bit_width(too_few));
  return {standing.open, upper_target - just_enough, standing.yahtzee_scored};
}

// Never inlined: V8 optimises a wasm function only between calls.
[[gnu::noinline]] LaneValues chances_before_rolling(const Lattice& dice,
                                                    std::span<const Ending> endings,
                                                    std::span<const LaneValues> chances) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return work_back_avx2(dice, endings, chances);
#endif
  return work_back<FourFloats>(dice, endings, chances);
}

}  // namespace chance::yahtzee
