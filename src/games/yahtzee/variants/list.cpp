// Checking the variants, and finding one by its id.
#include "games/yahtzee/variants/list.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/variants/omission.hpp"

namespace chance::yahtzee {
namespace {

// Its arguments are there for the compiler's message.
template <std::size_t Place, Omission Left = omission_in(variants[Place])>
constexpr void check_variants_from() {
  constexpr Variant variant = variants[Place];
  static_assert(Left == Omission::Nothing);
  static_assert(std::ranges::count(variants, variant.id, &Variant::id) == 1);
  static_assert(Place < yahtzee_rule_count ? variant.game == variants.front().game
                                           : variant.game == variant.id);
  if constexpr (Place + 1 < variant_count) check_variants_from<Place + 1>();
}

static_assert((check_variants_from<0>(), true));

}  // namespace

Result<RuleSet> parse_rule_set(std::string_view id) {
  const auto found = std::ranges::find(variants, ascii_lower(id), &Variant::id);
  if (found == variants.end()) return refuse("{text} is not a rule set.", in_quotes(id));
  return static_cast<RuleSet>(found - variants.begin());
}

Result<RuleSet> parse_rule_set(std::string_view game, std::optional<std::string_view> id) {
  std::vector<std::string> ids;
  for (const Variant& variant : variants) {
    if (variant.game != ascii_lower(game)) continue;
    if (!id || variant.id == ascii_lower(*id)) return parse_rule_set(variant.id);
    ids.emplace_back(variant.id);
  }
  if (ids.empty()) {
    const std::vector<std::string> games(game_ids.begin(), game_ids.end());
    return Error{english("{text} is not a game with a scorecard. The choices are: {ids}.",
                         in_quotes(game), join(games, ", "))};
  }
  if (ids.size() == 1) return Error{english("The game {id} has no choice of rules.", ids.front())};
  return Error{english("{text} is not a rule set. The choices are: {ids}.", in_quotes(*id),
                       join(ids, ", "))};
}

}  // namespace chance::yahtzee
