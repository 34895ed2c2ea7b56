// The experiment: how the rule "hold at N" fares against perfect play.
#pragma once

#include "games/pig/strategy.hpp"
#include "jobs/job.hpp"
#include "odds/experiment.hpp"

namespace chance::pig {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

struct Duel {
  int hold_at;
  int seat;  // of the player who follows the rule
  State end;
};

// Luck picks the seats, and N too unless the plan names it.
Duel play_duel(const Strategy& strategy, const odds::Plan& plan, ByteSource& luck);

}  // namespace chance::pig
