// Naming the boxes.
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

constexpr std::array<Names, known_box_count> names = {{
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
    {"one-pair", "One Pair", "One Pair"},
    {"two-pairs", "Two Pairs", "Two Pairs"},
    {"yatzy", "Yatzy", "Yatzy"},
}};

}  // namespace

std::string_view box_name(Box box) { return names[index_of(box)].full; }

std::string_view box_short_name(Box box) { return names[index_of(box)].brief; }

std::string_view box_id(Box box) { return names[index_of(box)].id; }

std::optional<Box> find_box(std::string_view text) {
  std::string id = ascii_lower(trim(text));
  std::replace(id.begin(), id.end(), ' ', '-');
  const auto found = std::ranges::find(names, id, &Names::id);
  if (found == names.end()) return std::nullopt;
  return static_cast<Box>(found - names.begin());
}

}  // namespace chance::yahtzee
