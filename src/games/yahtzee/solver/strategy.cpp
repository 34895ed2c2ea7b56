// A strategy's layout, and its bytes.
#include "games/yahtzee/solver/strategy.hpp"

#include <cstring>

#include "base/message.hpp"

namespace chance::yahtzee {

Strategy::Strategy(RuleSet rules) : rules_(rules) {
  const Variant& variant = variant_of(rules);
  const BoxSet lower = variant.boxes - upper_boxes;
  first_rows_.resize((lower.bits() >> face_count) + 1);
  std::uint32_t rows = 0;
  const auto lay_out = [&](BoxSet may_be_open, std::size_t scored) {
    BoxSet open;
    do {
      first_rows_[open.bits() >> face_count][scored] = rows;
      rows += upper_boxes.bits() + 1;
      open = open.next_within(may_be_open);
    } while (!open.empty());
  };
  lay_out(lower, 0);
  if (variant.has_extra_yahtzees()) lay_out(lower.without(Box::Yahtzee), 1);
  values_.resize(rows * row_size);
}

Result<Strategy> Strategy::from_bytes(RuleSet rules, std::string_view bytes) {
  Strategy strategy(rules);
  if (const std::size_t due = strategy.values_.size() * sizeof(float); bytes.size() != due) {
    return Error{tr_n("The solver sent {count} byte instead of {due}.",
                      "The solver sent {count} bytes instead of {due}.", bytes.size(), due)};
  }
  std::memcpy(strategy.values_.data(), bytes.data(), bytes.size());
  return strategy;
}

std::string Strategy::to_bytes() const {
  return {reinterpret_cast<const char*>(values_.data()), values_.size() * sizeof(float)};
}

}  // namespace chance::yahtzee
