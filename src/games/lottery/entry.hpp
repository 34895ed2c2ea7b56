// The lottery in the registries.
#pragma once

#include "games/lottery/lottery.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::lottery {

const GameEntry& entry();

// The experiment: when the first 1 comes, and what the classic game would pay.
extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::lottery
