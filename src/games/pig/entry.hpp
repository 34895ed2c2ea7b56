// Pig in the registries.
#pragma once

#include "games/pig/solver.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::pig {

const GameEntry& entry();

inline Resource solution() { return {Resource::Origin::Job, std::string(solve_request)}; }

// Null until the game is solved, which the first call sets going.
inline const Strategy* load_strategy(Resources& resources) {
  return resources.get<Strategy>(solution(), Strategy::from_bytes);
}

// The experiment: how the rule "hold at N" fares against perfect play.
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
