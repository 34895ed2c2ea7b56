// The table's roll in the registries.
#pragma once

#include "games/roll/roll.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::roll {

const GameEntry& entry();

// "3 4 4 3 4", a tab, "Full House".
std::string roll_text(const Dice& dice);

// The experiment: how often five dice give each result.
extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::roll
