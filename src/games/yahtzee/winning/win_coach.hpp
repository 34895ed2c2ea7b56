// Hints and reviews that know about winning. They ask a job for the chances after each turn.
#pragma once

#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/winning/win_plan.hpp"
#include "play/resources.hpp"

namespace chance::yahtzee {

Resource ending_chances_of(const Contest& contest);

// Nothing until the job has answered, which the first call sets going.
std::optional<WinPlan> load_plan(Resources& resources, const Contest& contest);

// Sets the job going. Whether its answer is still to come: it has neither arrived nor failed.
bool awaits_plan(Resources& resources, const std::optional<Contest>& contest);

// Ranked for winning if there is a contest and its plan has come; otherwise for points.
std::vector<RankedMove> advise(const Strategy& strategy, const Situation& situation,
                               const std::optional<Contest>& contest, Resources& resources);

// One seat's chance of winning at the start of a turn, or at the end of the game.
struct Moment {
  int round = 0;
  int seat = 0;  // whose turn it is
  WinChance win;
};

// A game's contests, in the order played; none unless it is a game to win.
std::vector<Contest> contests_of(const Match& match);

// Adds to each decision what it did for winning. Returns false, and changes nothing, while a plan
// is awaited; it asks for one at a time. If one has failed, the review stays one for points.
bool weigh_decisions(PlayerReview& review, const Strategy& strategy, Resources& resources);

// Weighs the decisions of `seat`'s review, and returns how that seat's chance went. Does nothing
// unless the plans of all the game's contests have come.
std::vector<Moment> review_winning(const Match& match, const Strategy& strategy, int seat,
                                   Resources& resources, PlayerReview& review);

}  // namespace chance::yahtzee
