// Finding the contest in a game, and writing it down.
#include "games/yahtzee/winning/contest.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

std::string format_standing(const Standing& standing) {
  return concat(standing.open.bits(), ' ', standing.upper, ' ', standing.yahtzee_scored ? 1 : 0);
}

}  // namespace

std::optional<Contest> contest_of(const State& state, const std::optional<Challenge>& challenge) {
  if (state.finished() || state.cards.size() > 2) return std::nullopt;
  const Scorecard& own = state.card();
  if (state.cards.size() == 2) {
    const Scorecard& other = state.cards[state.seat == 0 ? 1 : 0];
    return Contest{state.rules, own.standing(), other.standing(), own.total() - other.total()};
  }
  if (!challenge) return std::nullopt;
  const int lead = own.total() - std::clamp(challenge->score, 0, most_lead);
  return Contest{state.rules, own.standing(), {BoxSet()}, lead};
}

Status check_contest(const Contest& contest) {
  const BoxSet boxes = variant_of(contest.rules).boxes;
  if (!(contest.mover.open - boxes).empty() || !(contest.rival.open - boxes).empty()) {
    return refuse("An open box is not on this game's card.");
  }
  if (contest.mover.open.empty()) return refuse("Every box is filled, so the game is over.");
  if (contest.lead < -most_lead || contest.lead > most_lead) {
    return refuse("No game has a lead of {points}.", contest.lead);
  }
  if (const Status possible = check_standing(contest.rules, contest.rival); !possible) {
    return refuse("The rival's card is impossible. {reason}", possible.error().message);
  }
  return check_standing(contest.rules, contest.mover);
}

std::string format_contest(const Contest& contest) {
  return concat(rule_set_id(contest.rules), ' ', format_standing(contest.mover), ' ',
                format_standing(contest.rival), ' ', contest.lead);
}

Result<Contest> parse_contest(std::string_view text) {
  const Result<RuleSet> rules = parse_rule_set(take_until(text, ' '));
  if (!rules) return rules.error();
  bool readable = true;
  const auto number = [&](int least, int most) {
    const std::optional<int> read = parse_between(take_until(text, ' '), least, most);
    readable = readable && read;
    return read.value_or(0);
  };
  const auto standing = [&] {
    return Standing{BoxSet(static_cast<unsigned>(number(0, 1 << known_box_count))),
                    number(0, most_upper), number(0, 1) == 1};
  };
  const Contest contest{*rules, standing(), standing(), number(-most_lead, most_lead)};
  if (!readable || !text.empty()) return refuse("A contest is two standings and a lead.");
  if (const Status possible = check_contest(contest); !possible) return possible.error();
  return contest;
}

}  // namespace chance::yahtzee
