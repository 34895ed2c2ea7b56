// The one list of variants. The games, the pad's cards, the jobs, the screens and the commands'
// flags are all derived from it.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "games/yahtzee/variants/kniffel.hpp"
#include "games/yahtzee/variants/yacht.hpp"
#include "games/yahtzee/variants/yahtzee.hpp"
#include "games/yahtzee/variants/yatzy.hpp"

namespace chance::yahtzee {

// Yahtzee's rule sets, the usual one first; then the other games, which have one each.
inline constexpr std::array variants = {
    known::official, known::free_joker, known::bonus_only, known::no_extras,
    known::kniffel,  known::yatzy,      known::yacht,
};

inline constexpr std::size_t variant_count = variants.size();

// A variant, by its place in the list; only the first has a name here. What is stored is its id.
enum class RuleSet : std::uint8_t { Forced };

consteval RuleSet rule_set(std::string_view id) {
  std::size_t place = 0;
  while (variants.at(place).id != id) ++place;
  return static_cast<RuleSet>(place);
}

constexpr const Variant& variant_of(RuleSet rules) {
  return variants[static_cast<std::size_t>(rules)];
}

constexpr std::string_view rule_set_id(RuleSet rules) { return variant_of(rules).id; }

inline constexpr std::size_t yahtzee_rule_count =
    std::ranges::count(variants, variants.front().game, &Variant::game);

// The games are numbered too, from Yahtzee's 0.
inline constexpr std::size_t game_count = variant_count - yahtzee_rule_count + 1;

// The variants of one game, the usual one first.
constexpr std::span<const Variant> variants_of(std::size_t game) {
  return game == 0 ? std::span(variants).first(yahtzee_rule_count)
                   : std::span(variants).subspan(yahtzee_rule_count - 1 + game, 1);
}

// One field of each variant of a game.
template <std::size_t Game, auto Field>
inline constexpr auto listed = [] {
  std::array<std::remove_cvref_t<decltype(variants.front().*Field)>, variants_of(Game).size()>
      fields;
  std::ranges::transform(variants_of(Game), fields.begin(), Field);
  return fields;
}();

// An array with `make.operator()<Game>()` for each game.
constexpr auto for_each_game(auto make) {
  return [&]<std::size_t... Game>(std::index_sequence<Game...>) {
    return std::array{make.template operator()<Game>()...};
  }(std::make_index_sequence<game_count>());
}

inline constexpr std::array game_ids =
    for_each_game([]<std::size_t Game>() { return variants_of(Game).front().game; });

// A variant of any game, by its id.
Result<RuleSet> parse_rule_set(std::string_view id);

// A variant of one game; without an `id`, its first.
Result<RuleSet> parse_rule_set(std::string_view game, std::optional<std::string_view> id);

// The first variant of a game that has one.
inline RuleSet usual_rules(std::string_view game) { return *parse_rule_set(game, std::nullopt); }

}  // namespace chance::yahtzee
