// How much of a score was luck and how much was the player.
//
// Every position has an expected final score under perfect play. A roll moves it up or down, which
// is luck; a decision leaves it or lowers it, which is loss. At the end it is the score, so
//
//   expected at the start + luck − loss = score
#pragma once

#include "core/match.hpp"
#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

enum class Grade : std::uint8_t {
  Best,        // the best move, or tied with it
  Close,       // loses under 0.5 points
  Inaccuracy,  // under 2
  Mistake,     // under 6
  Blunder,
};

inline constexpr std::size_t grade_count = 5;

Grade grade_for(double loss);
std::string_view grade_name(Grade grade);

struct Decision {
  int round = 0;
  Situation situation;
  int banked = 0;  // the scorecard's total before the move
  Move played;
  Move best;
  double luck = 0;  // of the roll that led to it
  double loss = 0;

  Grade grade() const { return grade_for(loss); }
};

// Weighs one legal move; `round`, `banked` and `luck` are left for the caller.
Decision judge(const Table& table, const Situation& situation, const Move& played);

// What live coaching says after a move: empty unless it was an inaccuracy or worse.
std::string comment_on(const Decision& decision);

// The sums so far, at the end of a round.
struct RoundTotals {
  double luck = 0;
  double loss = 0;
};

struct PlayerReview {
  RuleSet rules = RuleSet::Forced;
  int score = 0;
  double expected = 0;  // at the start
  double luck = 0;
  double loss = 0;
  std::vector<Decision> decisions;
  std::vector<RoundTotals> rounds;
  std::optional<int> perfect_score;  // with the same seed, once finished; nothing for real dice

  bool finished() const { return std::ssize(rounds) == variant_of(rules).rounds(); }

  // The score, once the game is over.
  double expected_now() const { return expected + luck - loss; }

  // The indices of at most `count` decisions that lost points, costliest first.
  std::vector<std::size_t> costliest(std::size_t count) const;
};

// Refuses another game, and one whose rolls were not all recorded.
Status check_reviewable(const Match& match);

// One seat's game, also one in progress, for a match that can be reviewed and its rule set's table.
PlayerReview review(const Match& match, const Table& table, int seat);

// A review's three terms, rounded so that they still add up.
struct Split {
  double expected = 0;
  double luck = 0;
  double loss = 0;
};

Split rounded_split(const PlayerReview& player, int decimals);

// "+3.5", "-0.2" or "0.0".
std::string signed_points(double points, int decimals);

}  // namespace chance::yahtzee
