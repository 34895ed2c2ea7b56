// How much of a score was luck and how much was the player.
//
// Every position has an expected final score under perfect play. A roll moves it up or down, which
// is luck; a decision leaves it or lowers it, which is loss. At the end it is the score, so
//
//   expected at the start + luck − loss = score
#pragma once

#include <algorithm>

#include "core/match.hpp"
#include "games/yahtzee/coach/advice.hpp"
#include "games/yahtzee/winning/contest.hpp"

namespace chance::yahtzee {

// Close is under 0.5 points, a small mistake under 2 and a mistake under 6.
Grade grade_for(double loss);

// What a move did for the chance of winning.
struct WinVerdict {
  std::vector<RankedMove> ranking;  // for winning
  WinChance with_played;
  // The worst grade that the move deserves, whatever it cost in points.
  Grade at_worst = Grade::Blunder;

  const Move& best() const { return ranking.front().move; }
  const WinChance& with_best() const { return *ranking.front().win; }
};

// For a legal move, and a ranking for winning. Where every move wins as often, only points count.
WinVerdict weigh_for_winning(std::span<const RankedMove> ranking, const Move& played);

struct Decision {
  int round = 0;
  Situation situation;
  int banked = 0;  // the scorecard's total before the move
  Move played;
  Move best;
  double luck = 0;  // of the roll that led to it
  double loss = 0;
  std::optional<Contest> contest = {};  // in a game to win
  std::optional<WinVerdict> win = {};   // once it has been weighed for that

  Grade grade() const { return std::min(grade_for(loss), win ? win->at_worst : Grade::Blunder); }
  // It gave up points, and was right to.
  bool is_sacrifice() const { return loss > 0 && grade() == Grade::Best; }
  // It was good for points, but another move wins clearly more often.
  bool misses_a_gamble() const;
  // What every count and list of mistakes goes by.
  bool is_mistake() const { return grade() >= Grade::SmallMistake || misses_a_gamble(); }
  double chance_lost() const { return win ? win->with_best().chance - win->with_played.chance : 0; }
  // What should have been played: for winning, where there is a game to win.
  const Move& advised() const { return win ? win->best() : best; }
};

// Weighs one legal move by a ranking of its situation, for points or for winning. `round`, `banked`
// and `luck` are left for the caller.
Decision judge(std::span<const RankedMove> ranking, const Situation& situation, const Move& played);

// What live coaching says after a move: empty unless it was a mistake.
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

  // Their indices, costliest first: by the chance of winning that they lost, then by points.
  std::vector<std::size_t> mistakes() const;
};

// Refuses another game, and one whose rolls were not all recorded.
Status check_reviewable(const Match& match);

// One seat's game, also one in progress, for a match that can be reviewed and its rule set's
// strategy.
PlayerReview review(const Match& match, const Strategy& strategy, int seat);

// A review's three terms, rounded so that they still add up.
struct Split {
  double expected = 0;
  double luck = 0;
  double loss = 0;
};

Split rounded_split(const PlayerReview& player, int decimals);

}  // namespace chance::yahtzee
