// Reading a variant's card.
#include "games/yahtzee/rules/variant.hpp"

#include <cassert>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::yahtzee {

const BoxRule& Variant::rule(Box box) const {
  assert(boxes.contains(box));
  return *std::ranges::find(card, box, &BoxRule::box);
}

int Variant::score(Box box, const Frequencies& dice, bool as_joker) const {
  const int fixed_points = as_joker ? joker_points[index_of(box)] : 0;
  return fixed_points > 0 ? fixed_points : rule(box).score(dice);
}

Result<Box> Variant::parse_box(std::string_view text) const {
  if (const std::optional<Box> box = find_box(text); box && boxes.contains(*box)) return *box;
  std::vector<std::string> ids;
  ids.reserve(card.size());
  for (const BoxRule& line : card) ids.emplace_back(box_id(line.box));
  return refuse("{text} is not a box. The boxes are: {ids}.", in_quotes(text), join(ids, ", "));
}

}  // namespace chance::yahtzee
