// What catches the eye, in the order that it does.
#include "games/yahtzee/coach/casual_bot.hpp"

#include <algorithm>

#include "games/yahtzee/coach/goal.hpp"

namespace chance::yahtzee {
namespace {

// Points in hand count for more than those that the box might have had later.
Box likeliest_box(const Situation& at) {
  constexpr int tenths_for_later = 6;
  const Frequencies dice = frequencies(at.dice);
  const Variant& variant = variant_of(at.rules);
  const Placing allowed = placing(at.rules, at.standing, dice);
  const auto appeal = [&](Box box) {
    return 10 * variant.score(box, dice, allowed.joker) -
           tenths_for_later * variant.rule(box).usual;
  };
  Box likeliest = *allowed.boxes;
  for (const Box box : allowed.boxes) {
    if (appeal(box) > appeal(likeliest)) likeliest = box;
  }
  return likeliest;
}

// One of each face that is there, of the open straight that lacks the fewest.
Frequencies straight_draw(const Situation& at) {
  const Frequencies dice = frequencies(at.dice);
  Frequencies best{};
  for (const Box box : at.standing.open& straights) {
    for (const std::size_t length : {5U, 4U}) {
      for (std::size_t lowest = face_count - length + 1; lowest-- > 0;) {
        Frequencies whole{};
        Frequencies held{};
        for (std::size_t face = lowest; face < lowest + length; ++face) {
          whole[face] = 1;
          held[face] = dice[face] > 0 ? 1 : 0;
        }
        const bool more = std::ranges::count(held, 1) > std::ranges::count(best, 1);
        if (more && variant_of(at.rules).score(box, whole) > 0) best = held;
      }
    }
  }
  return best;
}

// All the dice of the commonest face, unless another has almost as many and its box is still open.
Frequencies face_to_collect(const Situation& at) {
  const Frequencies dice = frequencies(at.dice);
  const bool any_face_pays = !(at.standing.open - upper_boxes - straights).empty();
  const auto appeal = [&](std::size_t face) {
    const bool open = at.standing.open.contains(static_cast<Box>(face));
    return open ? 2 * dice[face] + 3 : any_face_pays ? 2 * dice[face] : 0;
  };
  std::size_t chosen = 0;
  for (std::size_t face = 1; face < face_count; ++face) {
    if (appeal(face) >= appeal(chosen)) chosen = face;
  }
  Frequencies kept{};
  kept[chosen] = dice[chosen];
  return kept;
}

}  // namespace

Move casual_move(const Situation& situation) {
  const Variant& variant = variant_of(situation.rules);
  const BoxSet open = situation.standing.open;
  const Frequencies dice = frequencies(situation.dice);
  const Box box = likeliest_box(situation);
  if (situation.rolls_left == 0 || most_alike(dice) == dice_count) return Move::score(box);

  const Move draw = Move::keep(straight_draw(situation));
  const bool made = is_pattern(variant, box) && variant.score(box, dice) > 0;
  const bool may_grow = box == Box::SmallStraight && open.contains(Box::LargeStraight);
  if (draw.count == dice_count || (made && !may_grow)) return Move::score(box);

  const bool two_pairs = std::ranges::count(dice, 2) == 2;
  if (two_pairs && (open.contains(Box::FullHouse) || open.contains(Box::TwoPairs))) {
    Frequencies pairs = dice;
    std::ranges::replace(pairs, 1, 0);
    return Move::keep(pairs);
  }
  const bool three_in_a_row = longest_run(frequencies(draw.faces())) == 3 && most_alike(dice) < 3;
  const bool nothing_else = (open - straights).without(variant.five_alike).empty();
  if (draw.count == 4 || three_in_a_row || (nothing_else && draw.count > 0)) return draw;
  return Move::keep(face_to_collect(situation));
}

}  // namespace chance::yahtzee
