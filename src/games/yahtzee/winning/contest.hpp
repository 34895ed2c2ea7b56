// A game played to win: two scorecards and the points between them.
#pragma once

#include "core/record.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::yahtzee {

// All that the chance of winning depends on, at the start of a turn. The two take turns while both
// have boxes left. A score to beat is a rival who has none.
struct Contest {
  RuleSet rules = RuleSet::Forced;
  Standing mover = {};
  Standing rival = {};
  int lead = 0;  // the mover's total less the rival's, bonuses already earned included

  bool operator==(const Contest&) const = default;
};

// More than any card can hold.
inline constexpr int most_lead = 10'000;

// The turn in progress, in a game of two, or of one with a score to beat. Nothing in any other
// game, nor in one that is over.
std::optional<Contest> contest_of(const State& state,
                                  const std::optional<Challenge>& challenge = {});

// Refuses a contest that cannot be worked out, with the reason.
Status check_contest(const Contest& contest);

// For a job's request; not a file format.
std::string format_contest(const Contest& contest);
Result<Contest> parse_contest(std::string_view text);

}  // namespace chance::yahtzee
