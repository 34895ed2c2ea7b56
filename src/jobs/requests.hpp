// The requests that a background runner takes. A request is a line of text whose first word names
// the kind of job. This is all that the page links of jobs.
#pragma once

#include <string>

#include "base/text.hpp"
#include "games/yahtzee/rules/scoring.hpp"

namespace chance::jobs {

// Its answer is Table::to_bytes().
inline std::string solve_request(yahtzee::RuleSet rules) {
  return concat("solve ", yahtzee::rule_set_id(rules));
}

inline constexpr std::string_view quiet_prefix = "quietly ";

// The same job, reporting only its end. Every report costs the page a frame.
inline std::string quietly(std::string_view request) { return concat(quiet_prefix, request); }

}  // namespace chance::jobs
