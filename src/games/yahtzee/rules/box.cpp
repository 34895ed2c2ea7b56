// Scoring and naming the boxes.
#include "games/yahtzee/rules/box.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

struct Names {
  std::string_view id;
  std::string_view full;
  std::string_view brief;
};

constexpr std::array<Names, box_count> names = {{
    {"ones", "Ones", "Ones"},
    {"twos", "Twos", "Twos"},
    {"threes", "Threes", "Threes"},
    {"fours", "Fours", "Fours"},
    {"fives", "Fives", "Fives"},
    {"sixes", "Sixes", "Sixes"},
    {"three-of-a-kind", "Three of a Kind", "3 of a Kind"},
    {"four-of-a-kind", "Four of a Kind", "4 of a Kind"},
    {"full-house", "Full House", "Full House"},
    {"small-straight", "Small Straight", "Sm Straight"},
    {"large-straight", "Large Straight", "Lg Straight"},
    {"yahtzee", "Yahtzee", "Yahtzee"},
    {"chance", "Chance", "Chance"},
}};

int pip_total(const Frequencies& dice) {
  int total = 0;
  int face = 0;
  for (const int count : dice) total += ++face * count;
  return total;
}

}  // namespace

int box_score(Box box, const Frequencies& dice, bool joker) {
  switch (box) {
    case Box::ThreeOfAKind: return most_alike(dice) >= 3 ? pip_total(dice) : 0;
    case Box::FourOfAKind: return most_alike(dice) >= 4 ? pip_total(dice) : 0;
    case Box::FullHouse: return joker || is_full_house(dice) ? 25 : 0;
    case Box::SmallStraight: return joker || longest_run(dice) >= 4 ? 30 : 0;
    case Box::LargeStraight: return joker || longest_run(dice) >= 5 ? 40 : 0;
    case Box::Yahtzee: return most_alike(dice) == dice_count ? yahtzee_points : 0;
    case Box::Chance: return pip_total(dice);
    default: return dice[index_of(box)] * face_of(box);
  }
}

std::string_view box_name(Box box) { return names[index_of(box)].full; }

std::string_view box_short_name(Box box) { return names[index_of(box)].brief; }

std::string_view box_id(Box box) { return names[index_of(box)].id; }

Result<Box> parse_box(std::string_view text) {
  std::string id = ascii_lower(trim(text));
  std::replace(id.begin(), id.end(), ' ', '-');
  std::vector<std::string> ids;
  for (const Box box : all_boxes) {
    if (box_id(box) == id) return box;
    ids.emplace_back(box_id(box));
  }
  return refuse(in_quotes(text), " is not a box. The boxes are: ", join(ids, ", "), ".");
}

}  // namespace chance::yahtzee
