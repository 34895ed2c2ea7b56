// Games of Yahtzee for tests and benchmarks.
#pragma once

#include "core/match.hpp"
#include "games/yahtzee/coach/bots.hpp"

namespace chance::test {

inline constexpr auto all_rule_sets = [] {
  std::array<yahtzee::RuleSet, yahtzee::variant_count> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<yahtzee::RuleSet>(i);
  return all;
}();

// The first of each name: Yahtzee, Kniffel, Yatzy and so on.
std::vector<yahtzee::RuleSet> named_rule_sets();

// Solved on first use, so only for optimised builds.
const yahtzee::Strategy& best_strategy(yahtzee::RuleSet rules);

// A record of people called Player 1, Player 2 and so on. An empty seed means real dice.
Record yahtzee_record(std::string_view seed, std::vector<std::string> moves = {}, int players = 1,
                      yahtzee::RuleSet rules = yahtzee::RuleSet::Forced);

// A seeded game played to its end by a bot's level, or with "random" by any legal move.
Match played_yahtzee(const Record& start, std::string_view level);

// The final score of a bot playing alone.
int bot_score(std::string_view level, const yahtzee::Strategy& strategy, ByteSource& source);

}  // namespace chance::test
