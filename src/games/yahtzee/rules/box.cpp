// Finding a box by its name.
#include "games/yahtzee/rules/box.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::yahtzee {

std::optional<Box> find_box(std::string_view text) {
  std::string id = ascii_lower(trim(text));
  std::replace(id.begin(), id.end(), ' ', '-');
  if (id == "kniffel") return Box::Yahtzee;
  const auto found = std::ranges::find(box_names, id, &BoxName::id);
  if (found == box_names.end()) return std::nullopt;
  return static_cast<Box>(found - box_names.begin());
}

}  // namespace chance::yahtzee
