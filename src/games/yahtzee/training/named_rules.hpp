// The games as players know them: Yahtzee, Kniffel, Yatzy and Yacht. What is measured of play is
// measured for each, under the first rule set of that name.
#pragma once

#include <algorithm>
#include <array>

#include "games/yahtzee/variants/list.hpp"

namespace chance::yahtzee {

constexpr bool is_first_of_name(const Variant& variant) {
  return std::ranges::find(variants, variant.name, &Variant::name)->id == variant.id;
}

inline constexpr auto named_rules = [] {
  std::array<RuleSet, std::ranges::count_if(variants, is_first_of_name)> named{};
  for (std::size_t place = 0, found = 0; place < variant_count; ++place) {
    if (is_first_of_name(variants[place])) named[found++] = static_cast<RuleSet>(place);
  }
  return named;
}();

// In named_rules.
constexpr std::size_t place_of_name(RuleSet rules) {
  std::size_t place = 0;
  while (variant_of(named_rules[place]).name != variant_of(rules).name) ++place;
  return place;
}

}  // namespace chance::yahtzee
