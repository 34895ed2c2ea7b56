// Rules of thumb for what catches a player's eye.
#include "games/yahtzee/coach/temptation.hpp"

#include <algorithm>

#include "games/yahtzee/coach/goal.hpp"

namespace chance::yahtzee {
namespace {

// Whether an open box rewards collecting a face.
bool is_wanted(const Situation& at, Face face) {
  const BoxSet open = at.standing.open;
  const BoxSet for_alike = BoxSet::of(variant_of(at.rules).five_alike)
                               .with(Box::OnePair)
                               .with(Box::ThreeOfAKind)
                               .with(Box::FourOfAKind);
  const int count = frequencies(at.dice)[face - 1U];
  return open.contains(upper_box(face)) || (count >= 2 && !(open & for_alike).empty()) ||
         (count >= 3 && (open.contains(Box::FullHouse) || at.standing.yahtzee_bonus(at.rules) > 0));
}

// The most dice of a wanted face.
int largest_group(const Situation& at) {
  const Frequencies rolled = frequencies(at.dice);
  int most = 0;
  for (const Face face : at.dice) {
    if (is_wanted(at, face)) most = std::max<int>(most, rolled[face - 1U]);
  }
  return most;
}

bool collects_a_face(const Situation& at, const Move& keep) {
  const Frequencies kept = frequencies(keep.faces());
  return keep.count > 0 && most_alike(kept) == keep.count && keep.count == largest_group(at) &&
         is_wanted(at, keep.dice[0]);
}

bool holds_two_pairs(const Situation& at, const Move& keep) {
  const BoxSet open = at.standing.open;
  return std::ranges::count(frequencies(keep.faces()), 2) == 2 && open.contains(Box::FullHouse) &&
         most_alike(frequencies(at.dice)) == 2;
}

// Four dice that one more would complete, or the longest run where that is three.
bool draws_to_a_straight(const Situation& at, const Move& keep) {
  const Frequencies kept = frequencies(keep.faces());
  const int run = longest_run(frequencies(at.dice));
  const bool three_in_a_row =
      keep.count == 3 && longest_run(kept) == 3 && run == 3 && largest_group(at) < 3;
  const bool four_of_five =
      keep.count == 4 && most_alike(kept) == 1 && (run < 4 || longest_run(kept) == 4);
  if (!three_in_a_row && !four_of_five) return false;
  for (const Box box : at.standing.open& straights) {
    for (Face lowest = 1; lowest <= 2; ++lowest) {
      Frequencies whole{};
      std::fill_n(whole.begin() + lowest - 1, dice_count, 1);
      const bool within =
          keep.faces().front() >= lowest && keep.faces().back() < lowest + dice_count;
      if (within && variant_of(at.rules).score(box, whole) > 0) return true;
    }
  }
  return false;
}

}  // namespace

const RankedMove* tempting_move(const Situation& situation, std::span<const RankedMove> ranking) {
  const Variant& variant = variant_of(situation.rules);
  const auto pays = [&](const Move& move) { return award_of(situation, move).total(); };
  const auto first_other = [&](const auto& fits) {
    const auto others = ranking.subspan(1);
    const auto found = std::ranges::find_if(others, fits, &RankedMove::move);
    return found == others.end() ? nullptr : &*found;
  };
  const Move& best = ranking.front().move;

  if (situation.rolls_left == 0) {
    const RankedMove& richest = *std::ranges::max_element(
        ranking, {}, [&](const RankedMove& ranked) { return pays(ranked.move); });
    if (richest.move != best) return &richest;
    return first_other([&](const Move& move) { return pays(move) > 0; });
  }
  const auto is_made = [&](const Move& move) {
    return pays(move) > 0 && is_pattern(variant, move.box);
  };
  if (is_made(best)) {
    return first_other(
        [&](const Move& move) { return move.count >= 3 && collects_a_face(situation, move); });
  }
  if (const RankedMove* const made = first_other(is_made)) return made;
  const auto is_two_pairs = [&](const Move& move) { return holds_two_pairs(situation, move); };
  if (const RankedMove* const pairs = first_other(is_two_pairs)) return pairs;
  const bool has_draw = std::ranges::any_of(
      ranking, [&](const Move& move) { return draws_to_a_straight(situation, move); },
      &RankedMove::move);
  const RankedMove* const keep = first_other([&](const Move& move) {
    return (collects_a_face(situation, move) && (move.count > 1 || !has_draw)) ||
           draws_to_a_straight(situation, move);
  });
  if (keep != nullptr || best.count < 3 || !collects_a_face(situation, best)) return keep;
  return first_other(
      [&](const Move& move) { return move == Move::score(upper_box(best.dice[0])); });
}

}  // namespace chance::yahtzee
